#pragma once

#include <cstdint>
#include <functional>
#include <optional>

#include "mancala/error.hpp"
#include "mancala/record.hpp"
#include "match/line.hpp"
#include "search/kalah_endgames.hpp"
#include "search/large_table.hpp"
#include "search/packed_kalah.hpp"

namespace mancala {

/// Finds the exact value of Kalah positions. What it learns stays true, so later questions cost less.
class KalahSolver {
 public:
  struct Progress {
    int at_least;  ///< Bounds on the lead of the seat to move.
    int at_most;
    std::uint64_t nodes;
  };
  /// Called now and then. Returns false to give up.
  using Watcher = std::function<bool(const Progress&)>;

  struct Solution {
    Move move;
    int lead;  ///< The mover's final score less the other's, under perfect play.
  };

  /// Why the solver cannot take the game that the full record is of, if it cannot.
  static std::optional<Error> check_solvable(const Record& record);

  KalahSolver(const Record& record, std::size_t memory_bytes);

  bool is_for(const Record& record) const;
  /// The game must not be over. None if the watcher gave up.
  std::optional<Solution> solve(const Line& line, const Watcher& watcher);
  std::uint64_t nodes() const { return nodes_; }

 private:
  using Rows = PackedKalah::Rows;
  using Played = PackedKalah::Played;

  /// Bounds on a position's share: how many of the seeds on the board the seat to move will get.
  struct Known {
    std::uint64_t check : 39;
    std::uint64_t at_least : 8;
    std::uint64_t at_most : 8;
    std::uint64_t best_pit : 3;
    std::uint64_t work : 6;  ///< The logarithm of what it cost; zero for an empty slot.
  };

  struct Child;
  using Children = FixedList<Child, PackedKalah::most_columns>;
  struct GaveUp {};

  /// Throws `GaveUp` if it says so.
  void ask_watcher() const;
  Solution solve_with_pie(const Line& line);
  Solution solve_sowing(const Position& position);
  /// A bound on the share: a lower one if it is at least `need`, otherwise an upper one.
  int bound_share(Rows rows, int seeds, int need, std::uint64_t key);
  int bound_after(const Played& played, int need, std::uint64_t key);
  /// Fills in the moves that their gain alone does not settle, and returns a bound from the others.
  int list_children(Rows rows, int seeds, int need, Children& open);
  std::optional<int> bound_without_search(const Child& child, int need);
  Known* find(std::uint64_t key);
  void keep(std::uint64_t key, Known known);

  PackedKalah kalah_;
  bool pie_;
  KalahEndgames endgames_;
  LargeTable<Known> known_;
  std::uint64_t nodes_ = 0;
  Progress progress_{};
  const Watcher* watcher_ = nullptr;
};

}  // namespace mancala
