#pragma once

#include <functional>
#include <string>
#include <vector>

#include "mancala/error.hpp"
#include "mancala/record.hpp"

namespace mancala {

/// What random play shows about a game.
struct TrialReport {
  int games = 0;
  int median_moves = 0;
  std::vector<int> wins;              ///< Outright, for each seat or its team.
  int draws = 0;                      ///< Games that no one seat or team won.
  std::vector<std::string> warnings;  ///< Keys; docs/custom.md lists them.
};

/// Plays up to `most_games` random games from the start, the same ones each time. Asks `must_stop`
/// before every move; a game that it cuts short does not count.
Expected<TrialReport> run_trial(const Record& setup, int most_games, const std::function<bool()>& must_stop);

}  // namespace mancala
