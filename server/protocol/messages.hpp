#pragma once

#include <cstddef>
#include <nlohmann/json_fwd.hpp>
#include <string>
#include <string_view>
#include <vector>

#include "mancala/error.hpp"
#include "room/room.hpp"

// What the server says over a WebSocket. Each function gives one JSON object.
namespace mancala::server {

inline constexpr int protocol_version = 1;

/// A move's events are left out past this size, which only very long relays reach.
inline constexpr std::size_t max_events_bytes = std::size_t{32} * 1024;

inline constexpr std::size_t max_named_watchers = 20;

/// Who is in a room right now.
struct Presence {
  struct AtSeat {
    bool connected = false;
    bool claimable = false;

    bool operator==(const AtSeat&) const = default;
  };

  std::vector<AtSeat> seats;
  std::size_t spectators = 0;
  std::vector<Person> watchers;  ///< The first few of them.

  bool operator==(const Presence&) const = default;
};

struct ChatLine {
  Person who;
  std::optional<int> seat;
  std::string text;
  Time at;
};

std::string welcome_message(std::string_view token, const PersonId& id, const std::vector<int>& seats);
std::string seat_message(const std::vector<int>& seats);
std::string room_message(std::string_view code, const Room& room, const Presence& presence);
std::string state_message(const StateUpdate& update);
std::string preview_message(const MovePreview& preview);
/// `earlier` marks a line said before its reader joined.
std::string chat_message(const ChatLine& line, bool earlier);
std::string error_message(const Error& error);
std::string pong_message(const std::optional<ClockFaces>& clocks);

// Parts that documents share.
/// `game`, `options`, `board`, any `start`, and the `rules` of a designed game.
nlohmann::json describe_game(const Match& match);
nlohmann::json describe_clock(const std::optional<TimeControl>& clock);
nlohmann::json bot_level(const Person& person);
nlohmann::json player_names(const HostedGame& game);
std::string last_move_json(const PublicMove& last);
std::string_view status_name(Status status);

}  // namespace mancala::server
