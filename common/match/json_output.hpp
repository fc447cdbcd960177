#pragma once

#include <optional>
#include <string>

#include "core/game.hpp"
#include "mancala/play.hpp"

namespace mancala {

/// The objects of docs/states.md. `result` is the match's, which may have ended off the board.
void append_state(std::string& out, const Game& game, const Position& position,
                  const std::optional<Result>& result);
void append_board(std::string& out, const Board& board);
void append_events(std::string& out, const Board& board, const Events& events);

}  // namespace mancala
