#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "core/move.hpp"
#include "core/position.hpp"

namespace mancala {

/// As seen from above, so the same for every seat.
enum class Direction : std::uint8_t { Ccw, Cw };

inline constexpr std::array both_directions = {Direction::Cw, Direction::Ccw};

constexpr Direction reverse(Direction direction) {
  return direction == Direction::Ccw ? Direction::Cw : Direction::Ccw;
}
constexpr Word word_for(Direction direction) {
  return direction == Direction::Cw ? Word::Cw : Word::Ccw;
}
constexpr Direction direction_in(Word word) {
  return word == Word::Cw ? Direction::Cw : Direction::Ccw;
}

enum class Circuit { WholeBoard, OwnSide };

/// The loop round which one seat sows. It takes in that seat's store, if stores are sown, and no other.
class Track {
 public:
  Track(const Board& board, Seat seat, Circuit circuit);

  Place next(Place place, Direction direction) const { return next_[static_cast<int>(direction)][place]; }
  /// The next pit that is in play: not a store, and not closed.
  Place next_pit(const Position& position, Place place, Direction direction) const {
    do {
      place = next(place, direction);
    } while (!is_pit(place) || position.closed.contains(place));
    return place;
  }
  Place ahead(Place place, Direction direction, int steps) const;

 private:
  std::array<std::array<std::uint8_t, place_count>, 2> next_{};
};

/// One for each seat.
std::vector<Track> make_tracks(const Board& board, Circuit circuit);

}  // namespace mancala
