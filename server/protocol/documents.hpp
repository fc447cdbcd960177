#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "mancala/error.hpp"
#include "room/room.hpp"
#include "search/trial.hpp"

// What the server says over HTTP. Each function gives one JSON object.
namespace mancala::server {

/// Who can open an invite to this server.
enum class Reach { Local, Network, Public };

struct ServerInfo {
  std::string version;
  Reach reach = Reach::Local;
  std::optional<std::string> invite_base;  ///< With no slash at its end.
};

std::string server_document(const ServerInfo& server);
std::string new_room_document(std::string_view code, std::string_view token);
std::string error_document(const Error& error);

/// The record of a room's latest game. It does not name the room.
std::string record_document(const Room& room);

/// A position outside any room, with the move that led to it.
std::string position_document(const Match& match, const std::optional<PublicMove>& last);
std::string trial_document(const TrialReport& report);

/// A room's row in the lobby.
std::string listing_document(std::string_view code, const Room& room);
/// The same with its board, for `GET /api/live`.
std::string live_row(std::string_view code, const Room& room, std::size_t spectators);
std::string lobby_document(const std::vector<std::string>& listings, std::optional<std::int64_t> next);

/// `rooms` are by code. Those where it is my turn are put first.
std::string my_games_document(const PersonId& me, const std::vector<std::pair<std::string, Room>>& rooms);
std::string transfer_code_document(std::string_view code, std::chrono::seconds lifetime);
std::string token_document(std::string_view token);

}  // namespace mancala::server
