#pragma once

#include <algorithm>

#include "search/advice.hpp"

namespace mancala {

/// The seat's lead by the score alone, in `Game::evaluate`.
inline int scored_lead(const Game& game, const Position& position, Seat seat) {
  return lead_by(game.board(), seat, [&](Seat each) { return game.Game::evaluate(position, each); });
}

/// How a position stands for a seat, without looking ahead.
inline int judge(const Game& game, const Position& position, Seat seat) {
  if (!position.over()) return game.lead(position, seat);
  const int margin = scored_lead(game, position, seat);
  if (!position.winners.contains(seat)) return -certain_win + std::min(margin, 0);
  return game.board().is_draw(position.winners) ? 0 : certain_win + std::max(margin, 0);
}

/// A new round has moved the winnings from the stores back to the pits, where `judge` would not see them.
inline int judge_new_round(const Position& position, Seat seat) {
  return lead_by(*position.board, seat, [&](Seat each) {
    return seed_value * (position[store_of(each)] + position.seeds_on_side(each));
  });
}

}  // namespace mancala
