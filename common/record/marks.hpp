#pragma once

#include <string>

#include "match/line.hpp"

namespace mancala::notation {

/// What a move of Oware or Togyz Kumalak did, as far as their notations tell it.
struct Marks {
  Place lifted = nowhere;
  Place reached = nowhere;
  bool captures = false;  ///< With its last seed; a seed that only falls in a tuzdyk does not count.
  bool makes_trap = false;
  int total = 0;  ///< In the mover's store, before any gathering at the end.
  int gain = 0;   ///< To the mover's store, with that gathering.
};

/// `move` must be legal.
Marks play_marking(Line& line, Move move);

/// From 1, at its owner's left.
inline int pit_number(const Board& board, Place pit) {
  return board.column_from_left(pit) + 1;
}

/// `b+3`.
std::string in_letters(const Board& board, const Marks& marks);
/// `76(10)`.
std::string in_digits(const Board& board, const Marks& marks);

}  // namespace mancala::notation
