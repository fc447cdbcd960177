#pragma once

#include <string>
#include <string_view>

#include "mancala/error.hpp"
#include "room/state.hpp"

// What is said of a room outside it, over HTTP and in the store's projections. Each is one JSON object.
namespace mancala::server {

std::string error_document(const Error& error);

/// The record of the game on the board. It does not name the room.
std::string record_document(const RoomState& room);
/// The same for a list of finished games: `id`, `game`, `options`, `players`, `bots` and `result`.
std::string game_summary_document(const RoomState& room);

/// A room's row in the lobby.
std::string listing_document(std::string_view code, const RoomState& room);
/// The same with all that it takes to draw the room's board, but for the state.
std::string description_document(std::string_view code, const RoomState& room);

}  // namespace mancala::server
