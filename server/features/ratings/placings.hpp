#pragma once

#include <vector>

#include "features/ratings/glicko2.hpp"
#include "room/placings.hpp"

namespace mancala::server {

/// Each seat meets every other team once, at the gap between the two teams' means.
std::vector<Rating> rate_game(const std::vector<Rating>& before, const std::vector<Placing>& placings);

}  // namespace mancala::server
