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

/// Who is in a room right now.
struct Presence {
  std::vector<bool> connected;  ///< By seat.
  std::size_t spectators = 0;

  bool operator==(const Presence&) const = default;
};

std::string welcome_message(std::string_view token, const PersonId& id, const std::vector<int>& seats);
std::string seat_message(const std::vector<int>& seats);
std::string room_message(std::string_view code, const Room& room, const Presence& presence);
std::string state_message(const StateUpdate& update);
std::string error_message(const Error& error);
std::string pong_message();

// Parts that documents share.
/// `game`, `options`, `board`, and the `rules` of a designed game.
nlohmann::json describe_game(const Match& match);
std::string last_move_json(const PublicMove& last);
std::string_view status_name(Status status);

}  // namespace mancala::server
