#include "mechanics/track.hpp"

namespace mancala {

Track::Track(const Board& board, Seat seat, Circuit circuit) {
  std::vector<Place> loop;
  for (Seat side = 0; side < board.seats(); ++side) {
    if (side != seat && circuit == Circuit::OwnSide) continue;
    const bool sows_store = side == seat && board.stores() == Stores::Sown;
    if (sows_store && board.stores_are_left()) loop.push_back(store_of(seat));
    for (const Place pit : board.path(side)) loop.push_back(pit);
    if (sows_store && !board.stores_are_left()) loop.push_back(store_of(seat));
    if (board.has_ends()) loop.push_back(side == 0 ? east_end : west_end);
  }
  Place previous = loop.back();
  for (const Place place : loop) {
    next_[static_cast<int>(Direction::Ccw)][previous] = static_cast<std::uint8_t>(place);
    next_[static_cast<int>(Direction::Cw)][place] = static_cast<std::uint8_t>(previous);
    previous = place;
  }
}

Place Track::ahead(Place place, Direction direction, int steps) const {
  for (; steps > 0; --steps) place = next(place, direction);
  return place;
}

std::vector<Track> make_tracks(const Board& board, Circuit circuit) {
  std::vector<Track> tracks;
  tracks.reserve(board.seats());
  for (Seat seat = 0; seat < board.seats(); ++seat) tracks.emplace_back(board, seat, circuit);
  return tracks;
}

}  // namespace mancala
