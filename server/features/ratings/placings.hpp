#pragma once

#include <vector>

#include "features/ratings/glicko2.hpp"
#include "mancala/play.hpp"

// A game of any number of seats, as results between pairs.
namespace mancala::server {

struct Placing {
  int team = 0;   ///< Without teams, the seat.
  int place = 0;  ///< How many seats did better.
};

/// Winners come first and those who gave up last. Between them it goes by score.
std::vector<Placing> placings_of(const Result& result, const std::vector<int>& teams,
                                 const std::vector<int>& resigned);

/// 1, a half or 0.
double score_against(const Placing& own, const Placing& other);

/// Each seat meets every other team once, at the gap between the two teams' means.
std::vector<Rating> rate_game(const std::vector<Rating>& before, const std::vector<Placing>& placings);

}  // namespace mancala::server
