#pragma once

#include <cstdint>
#include <random>

namespace mancala {

/// Seeded chance that comes out the same with every standard library, as its distributions do not.
class Random {
 public:
  explicit Random(std::uint64_t seed) : engine_(seed) {}

  int below(int bound) { return static_cast<int>(engine_() % static_cast<std::uint64_t>(bound)); }
  int between(int low, int high) { return low + below(high - low + 1); }

  template <class List>
  auto pick(const List& items) {
    return items[below(static_cast<int>(items.size()))];
  }

 private:
  std::mt19937_64 engine_;
};

}  // namespace mancala
