#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "match/line.hpp"

namespace mancala {

/// The solver gives up on a longer line, as each move takes 2 KB of stack. Tchuka Ruma has none: every move
/// that does not lose stores one of at most 255 seeds.
inline constexpr int longest_solution = 256;

struct PuzzleAnswer {
  std::optional<bool> winnable;  ///< None if the search gave up.
  std::vector<Move> solution;
  std::uint64_t nodes = 0;
};

/// Searches a game for one seat to the end. Now and then it tells `may_go_on` how many moves it has tried.
PuzzleAnswer solve_puzzle(const Line& line, const std::function<bool(std::uint64_t nodes)>& may_go_on);

}  // namespace mancala
