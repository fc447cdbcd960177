#include "mechanics/short_laps.hpp"

#include <algorithm>

namespace mancala {

ShortLaps::ShortLaps(const Board& board, const Track& track, Seat seat, Direction direction)
    : store_(store_of(seat)), starts_(board.pit_count()) {
  const Place origin = board.path(seat).front();
  while (track.ahead(origin, direction, length_) != origin) ++length_;

  for (int step = 0; step < length_; ++step) {
    const Place from = track.ahead(origin, direction, step);
    if (!is_pit(from)) continue;
    Start& start = starts_[from];
    start.steps_to.fill(never);
    Place place = from;
    for (int steps = 0; steps < length_; ++steps, place = track.next(place, direction)) {
      start.place_after[steps] = static_cast<std::uint8_t>(place);
      if (!is_pit(place)) {
        start.steps_to_store = steps;
        continue;
      }
      start.steps_to[place] = static_cast<std::int16_t>(steps);
      if (steps > 0 && board.owner(place) != seat)
        start.steps_to_cross = std::min(start.steps_to_cross, steps);
    }
  }
}

}  // namespace mancala
