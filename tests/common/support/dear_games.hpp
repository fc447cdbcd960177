#pragma once

#include <cstddef>

#include "core/random.hpp"
#include "mancala/play.hpp"

namespace mancala {

/// No pit is ever emptied, so most moves relay for all the 1,000 laps that are allowed.
inline Options endless_relay(Options changes = {}) {
  changes.insert(
      {{"columns", 12}, {"seeds", 12}, {"first-seed", "lifted"}, {"laps", "relay"}, {"stores", "kept"}});
  return changes;
}

/// Random play lasts for thousands of cheap moves.
inline Options endless_ring() {
  return {{"board", "ring-6"},   {"columns", 12},       {"seeds", 12},
          {"stores", "kept"},    {"capture", "counts"}, {"capture-counts", Numbers{1}},
          {"ending", "no-move"}, {"stuck", "pass"}};
}

/// Up to that many more random moves.
inline Match played_on(Match match, std::size_t moves, Random& random) {
  for (; moves > 0 && match.turn(); --moves) {
    if (match.play(random.pick(match.legal_moves()))) break;
  }
  return match;
}

}  // namespace mancala
