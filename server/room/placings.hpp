#pragma once

#include <string>
#include <vector>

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

/// Of a stored record that has its result.
std::vector<Placing> placings_in(const std::string& finished_record);
/// Each seat's team, by the lowest of its seats.
std::vector<int> teams_of(const Match& match);

}  // namespace mancala::server
