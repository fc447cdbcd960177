#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <variant>

#include "mancala/catalogue.hpp"
#include "mancala/error.hpp"
#include "room/command.hpp"

namespace mancala::server {

inline constexpr std::size_t max_name_characters = 40;

struct Join {
  std::string name;
  std::string token;
  command::Enter enter;
};

struct Ping {};

/// One message from a client, or the `bad_message` that it earns.
using Request = std::variant<Error, Join, Ping, Command>;

Request parse_request(std::string_view text);

/// The body of `POST /api/rooms`.
struct NewRoom {
  std::string game;
  Options options;
  bool is_public = false;
};

/// Checks the form only. Fails with `bad_message` or `bad_option`.
Expected<NewRoom> parse_new_room(std::string_view body);

}  // namespace mancala::server
