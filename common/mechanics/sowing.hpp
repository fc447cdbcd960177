#pragma once

#include "core/table.hpp"
#include "core/work.hpp"
#include "mechanics/track.hpp"

namespace mancala {

/// At least one seed, where it is taken from, and where its first seed falls.
struct Handful {
  Place from;
  int seeds;
  Place first;
};

/// The one sowing loop. `step(place)` gives the place after, and `on_drop(place)` follows each seed.
/// Returns where the last seed fell.
template <class Step, class OnDrop>
Place sow(Table& table, Handful handful, Step step, OnDrop on_drop) {
  seeds_sown_by_thread += handful.seeds;
  table.lift(handful.from, handful.seeds);
  for (Place place = handful.first;; place = step(place)) {
    table.drop(place);
    on_drop(place);
    if (table.in_hand() == 0) return place;
  }
}

template <class Step>
Place sow(Table& table, Handful handful, Step step) {
  return sow(table, handful, step, [](Place) {});
}

/// Sows along a track, skipping nothing.
inline Place sow(Table& table, Handful handful, const Track& track, Direction direction) {
  return sow(table, handful, [&](Place place) { return track.next(place, direction); });
}

/// A move's sowing, as it goes from lap to lap.
struct Sowing {
  Place from;  ///< Where the latest lap was lifted.
  Direction direction;
  int laps = 0;
  int seeds = 0;         ///< In the latest lap.
  Place last = nowhere;  ///< Where that lap ended.
  bool crossed = false;  ///< Some lap dropped a seed on another side.
  bool stored = false;   ///< Some lap dropped a seed in the store.
  bool captured = false;
  bool grand_slam = false;
  bool again = false;  ///< It has earned another move.
};

}  // namespace mancala
