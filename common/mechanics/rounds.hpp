#pragma once

#include <algorithm>

#include "core/options.hpp"
#include "core/state_writer.hpp"
#include "core/table.hpp"

namespace mancala {

inline OptionSpec rounds_option() {
  return integer_option(
      {"rounds", "Rounds", "The most rounds played; what you win in one fills your pits in the next."},
      {1, 20}, 1);
}

/// Does another round follow? Only if each of the two seats has won at least `fewest_seeds`.
inline bool round_follows(const Position& position, int rounds, int fewest_seeds) {
  return position.round < rounds && std::min(position[store_of(0)], position[store_of(1)]) >= fewest_seeds;
}

/// Puts every pit back in play, and gives the turn to the new round's opener.
inline void begin_round(Table& table) {
  ++table->round;
  table->turn = table->opener = opponent(table->opener);
  table->closed = {};
  table.mark_progress();
}

/// Fills each open pit from its owner's store.
inline void refill(Table& table, int seeds) {
  for (const Place pit : table->board->pits() ^ table->closed) {
    const Place store = store_of(table->owner(pit));
    table->put(store, table[store] - seeds);
    table->put(pit, seeds);
  }
  table.report_new_board("round");
}

}  // namespace mancala
