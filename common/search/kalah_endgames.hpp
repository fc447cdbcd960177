#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <vector>

#include "search/large_table.hpp"
#include "search/packed_kalah.hpp"

namespace mancala {

/// How many of the seeds the seat to move will get, in every Kalah position with few enough of them.
/// Each is worked out when first needed.
class KalahEndgames {
 public:
  using Rows = PackedKalah::Rows;

  /// `kalah` must outlive it. One question can work out millions of positions, so it calls `interrupt` now
  /// and then, which may throw.
  KalahEndgames(const PackedKalah& kalah, std::size_t most_positions, std::function<void()> interrupt);

  bool covers(int seeds) const { return seeds <= most_seeds_; }
  /// The position's place in the table, which the processor starts to fetch.
  std::size_t locate(Rows rows);
  int share(Rows rows, int seeds) { return share(rows, seeds, locate(rows)); }
  int share(Rows rows, int seeds, std::size_t place) {
    if (shares_[place] == 0) shares_[place] = static_cast<std::uint8_t>(work_out(rows, seeds) + 1);
    return shares_[place] - 1;
  }

 private:
  int work_out(Rows rows, int seeds);

  const PackedKalah& kalah_;
  std::function<void()> interrupt_;
  std::uint64_t worked_out_ = 0;
  int most_seeds_;
  std::vector<std::uint32_t> ranks_;  // Binomial coefficients, which number the positions without gaps.
  LargeTable<std::uint8_t> shares_;   // Plus one, so that zero means unknown.
};

}  // namespace mancala
