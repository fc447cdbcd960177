#include "search/puzzle_solver.hpp"

#include <algorithm>

#include "core/work.hpp"

namespace mancala {
namespace {

class PuzzleSearch {
 public:
  PuzzleSearch(const Game& game, const std::function<bool(std::uint64_t)>& may_go_on)
      : game_(game), may_go_on_(may_go_on) {}

  PuzzleAnswer answer(const Position& start) {
    const bool won = can_win(start, 0);
    if (!gave_up_) answer_.winnable = won;
    std::ranges::reverse(answer_.solution);
    return answer_;
  }

 private:
  bool can_win(const Position& position, int depth) {
    if (position.over()) return !position.winners.empty();
    if (depth == longest_solution) gave_up_ = true;
    const std::uint64_t key = position.repetition_key();
    std::uint64_t& dead_end = dead_ends_[key % dead_ends_.size()];
    if (dead_end == key) return false;
    for (const Move move : game_.legal_moves(position)) {
      if (gave_up_) return false;
      ++answer_.nodes;
      if (pacer_.is_due() && !may_go_on_(answer_.nodes)) gave_up_ = true;
      if (gave_up_) return false;
      Position next = position;
      game_.play(next, move);
      if (!can_win(next, depth + 1)) continue;
      answer_.solution.push_back(move);
      return true;
    }
    dead_end = key;
    return false;
  }

  const Game& game_;
  const std::function<bool(std::uint64_t)>& may_go_on_;
  std::vector<std::uint64_t> dead_ends_ = std::vector<std::uint64_t>(std::size_t{1} << 17);
  PuzzleAnswer answer_;
  Pacer pacer_{256};
  bool gave_up_ = false;
};

}  // namespace

PuzzleAnswer solve_puzzle(const Line& line, const std::function<bool(std::uint64_t)>& may_go_on) {
  return PuzzleSearch(line.game(), may_go_on).answer(line.position());
}

}  // namespace mancala
