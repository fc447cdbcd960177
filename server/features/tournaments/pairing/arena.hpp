#pragma once

#include <span>

#include "features/tournaments/pairing/contender.hpp"
#include "util/time.hpp"

namespace mancala::server::tournament {

struct Waiting {
  const Contender* who = nullptr;
  Time since;
  bool accepts_a_repeat = false;  ///< Of their last opponent.
};

/// `queue` is in order of points. Whoever has waited longest is paired first, with their nearest in it.
std::vector<Board> pair_arena(std::span<const Waiting> queue, int seats, std::size_t most_boards);

}  // namespace mancala::server::tournament
