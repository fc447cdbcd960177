#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "mechanics/sowing.hpp"

namespace mancala {

/// Sows a lap that stops short of the lifted pit into all its pits at once. A loop over the seeds ends
/// where the processor cannot predict, and that is much of what a search costs.
class ShortLaps {
 public:
  static constexpr int most_pits = Position::first_pits_count;

  /// The board must have at most `most_pits`.
  ShortLaps(const Board& board, const Track& track, Seat seat, Direction direction);

  bool is_short(int seeds) const { return seeds < length_; }

  /// Updates `sowing` as `RecipeGame::sow_lap` would, but reports no events.
  void sow(Position& position, Sowing& sowing) const {
    const Start& start = starts_[sowing.from];
    const auto seeds = static_cast<std::int16_t>(sowing.seeds);
    Position::FirstPits pits = position.first_pits();
    for (int pit = 0; pit < most_pits; ++pit) {
      const int kept = start.steps_to[pit] == 0 ? 0 : pits[pit];
      pits[pit] = static_cast<std::int16_t>(
          kept + (start.steps_to[pit] != 0 && start.steps_to[pit] <= seeds ? 1 : 0));
    }
    position.put_first_pits(pits);
    position.put(store_, position[store_] + (start.steps_to_store <= seeds ? 1 : 0));
    sowing.last = start.place_after[seeds];
    sowing.stored |= start.steps_to_store <= seeds;
    sowing.crossed |= start.steps_to_cross <= seeds;
  }

 private:
  static constexpr std::int16_t never = 1000;

  /// The way from one pit.
  struct Start {
    Position::FirstPits steps_to;
    std::array<std::uint8_t, most_pits + 1> place_after;
    int steps_to_store = never;
    int steps_to_cross = never;
  };

  Place store_;
  int length_ = 1;
  std::vector<Start> starts_;
};

}  // namespace mancala
