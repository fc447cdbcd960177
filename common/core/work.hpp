#pragma once

#include <cstdint>

namespace mancala {

/// The seeds that this thread has sown one by one, also in moves that the rules only tried out. One move
/// can cost thousands of times what another does, and this measures it alike on any machine.
inline constinit thread_local std::uint64_t seeds_sown_by_thread = 0;

/// Tells a loop when to look at the clock, which costs as much as a cheap move. For one thread only.
class Pacer {
 public:
  /// Some tens of microseconds of sowing.
  static constexpr std::uint64_t most_seeds = 8192;

  explicit Pacer(int most_steps) : most_steps_(most_steps) {}

  /// Call it at each step. True once in `most_steps`, and sooner when the steps are dear.
  bool is_due() {
    if (++steps_ < most_steps_ && seeds_sown_by_thread - sown_before_ < most_seeds) return false;
    steps_ = 0;
    sown_before_ = seeds_sown_by_thread;
    return true;
  }

 private:
  int most_steps_;
  int steps_ = 0;
  std::uint64_t sown_before_ = seeds_sown_by_thread;
};

}  // namespace mancala
