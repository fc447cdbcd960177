#pragma once

#include <string_view>
#include <variant>
#include <vector>

#include "core/position.hpp"

/// What a move did, in order. Applied to the old board, the events give the new one.
namespace mancala::event {

/// One handful sown: a piece for each place of `path`, and all that remain for the last.
struct Lap {
  Seat seat;
  Place from;
  int seeds;
  std::vector<Place> path;
  bool cowries = false;
};

struct Transfer {
  enum class Kind { Capture, Gather, Carry };
  Kind kind;
  Place from;
  Place to;
  int seeds;
  int during = 0;  ///< Which seed of the latest lap caused it, if the sowing then went on.
};

struct Trap {
  Place pit;
  Seat seat;  ///< `nobody` when the trap is gone.
};

/// The mandarin of an end square is captured.
struct Mandarin {
  Place end;
  Seat seat;
};

struct NewBoard {
  std::string_view why;
  Position position;
};

struct Turn {
  enum class Kind { Again, Pass };
  Kind kind;
  Seat seat;
};

}  // namespace mancala::event

namespace mancala {

using Event =
    std::variant<event::Lap, event::Transfer, event::Trap, event::Mandarin, event::NewBoard, event::Turn>;
using Events = std::vector<Event>;

}  // namespace mancala
