#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <variant>

#include "mancala/catalogue.hpp"
#include "mancala/error.hpp"
#include "room/command.hpp"

namespace mancala::server {

inline constexpr int max_name_characters = 40;
inline constexpr int max_chat_characters = 300;

struct Join {
  std::string name;
  std::string token;
  command::Enter enter;
};

struct Ping {};

struct Say {
  std::string text;
};

/// Asks what a move would do.
struct Preview {
  std::string move;
  Seq seq = 0;
};

/// One message from a client, or the `bad_message` that it earns.
using Request = std::variant<Error, Join, Ping, Say, Preview, Command>;

Request parse_request(std::string_view text);

/// The body of `POST /api/rooms`.
struct NewRoom {
  GameRequest plays;
  bool is_public = false;
};

/// Checks the form only. Fails with `bad_message` or `bad_option`.
Expected<NewRoom> parse_new_room(std::string_view body);

/// The body of `POST /api/me/redeem`.
Expected<std::string> parse_transfer_code(std::string_view body);

}  // namespace mancala::server
