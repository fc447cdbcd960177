#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

#include "core/events.hpp"
#include "core/position.hpp"

namespace mancala {

/// The repetition keys of a game's earlier positions, oldest first.
using Past = std::span<const std::uint64_t>;

/// A position while a move is played on it. While it is reported, seeds move only through here, so the
/// events cannot disagree with the board. `table[pit]` counts seeds, and `table->` reaches the position.
class Table {
 public:
  explicit Table(Position& position, Past past = {}, Events* events = nullptr)
      : position_(position), past_(past), events_(events), mover_(position.turn) {}

  int operator[](Place place) const { return position_[place]; }
  Position* operator->() const { return &position_; }
  Position& operator*() const { return position_; }

  /// The seat whose move this is, even after the turn has been handed on.
  Seat mover() const { return mover_; }
  bool is_reported() const { return events_ != nullptr; }

  /// Starts a lap. Every seed lifted must be dropped before the next lift.
  void lift(Place from, int seeds) {
    add(from, -seeds);
    in_hand_ = seeds;
    if (events_ != nullptr) report_lift(from, false);
  }
  int in_hand() const { return in_hand_; }
  void drop(Place place) {
    add(place, 1);
    --in_hand_;
    if (events_ != nullptr) report_drop(place);
  }
  /// Ends the lap early. `place` must be where the latest seed fell.
  void drop_the_rest(Place place) {
    add(place, in_hand_);
    in_hand_ = 0;
  }

  /// The same for pieces that the game itself keeps count of.
  void lift_cowries(Place from, int cowries);
  void drop_cowrie(Place pit);

  /// Each of these does nothing if there are no seeds to move.
  void capture(Place from, Seat seat) { capture(from, seat, position_[from]); }
  void capture(Place from, Seat seat, int seeds);
  void capture_into_hand(Place from);
  void gather(Place from, Seat seat);
  void carry(Place from, Place to, int seeds);

  void make_trap(Place pit, Seat seat);
  void remove_trap(Place pit);

  /// Reports that the caller has changed the pits and stores wholesale. `why` must be a literal.
  void report_new_board(std::string_view why);
  void report_mandarin(Place end, Seat seat);
  void report_turn(event::Turn::Kind kind, Seat seat);

  /// Holds off the rule on endless play. Captures and new traps do so by themselves.
  void mark_progress() { progressed_ = true; }
  bool progressed() const { return progressed_; }
  bool position_has_occurred_before() const;

  void finish(Reason reason, SeatSet winners);

 private:
  void add(Place place, int seeds) { position_.put(place, position_[place] + seeds); }
  void transfer(event::Transfer::Kind kind, Place from, Place to, int seeds);
  void report_lift(Place from, bool cowries);
  void report_drop(Place place);

  Position& position_;
  Past past_;
  Events* events_;
  Seat mover_;
  std::size_t lap_event_ = 0;
  int in_hand_ = 0;
  bool progressed_ = false;
};

}  // namespace mancala
