#pragma once

#include "core/random.hpp"
#include "match/line.hpp"
#include "search/advice.hpp"

namespace mancala {

/// Monte Carlo tree search (UCT), in which each seat plays for itself. Playouts are a few random moves, and
/// are then judged.
Advice search_monte_carlo(const Line& from, const Effort& effort, Random& random);

}  // namespace mancala
