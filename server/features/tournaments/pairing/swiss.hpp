#pragma once

#include <span>

#include "features/tournaments/pairing/contender.hpp"

// Each takes the field in order of points and then of seeding, and gives the top board first and any byes
// last.
namespace mancala::server::tournament {

/// The best pairing by these, each before all that follow: no second bye, no repeat, no two absolute wishes
/// that clash, the least sum of squared differences in points, fewest other clashes, and the top half of each
/// score group against its bottom half.
std::vector<Board> pair_swiss(std::span<const Contender> field);

/// Tables of `seats`, some with fewer down to `fewest_seats` so that all can play. Neighbours in the
/// standings sit together, and change tables where that saves a repeat.
std::vector<Board> pair_swiss_tables(std::span<const Contender> field, int seats, int fewest_seats);

}  // namespace mancala::server::tournament
