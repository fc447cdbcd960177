#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/board.hpp"
#include "core/fixed_list.hpp"

namespace mancala {

/// The part of a move that is not a pit.
enum class Word : std::uint8_t {
  None,
  // clang-format off
  Ccw, Cw,
  North, NorthEast, East, SouthEast, South, SouthWest, West, NorthWest,
  Swap, Keep, Stop, Safari, Take, Leave, Go, Allow, Demand, Sow,
  // clang-format on
};

/// One decision: a pit, a word, or both.
class Move {
 public:
  Move() = default;
  explicit constexpr Move(Place pit, Word word = Word::None)
      : pit_(static_cast<std::int16_t>(pit)), word_(word) {}
  explicit constexpr Move(Word word) : Move(nowhere, word) {}

  constexpr Place pit() const { return pit_; }
  constexpr Word word() const { return word_; }
  bool operator==(const Move&) const = default;

 private:
  std::int16_t pit_;
  Word word_;
};

/// The longest list is the torus's: 48 pits in 8 directions.
using MoveList = FixedList<Move, 48 * 8>;

std::string move_name(const Board& board, Move move);
std::vector<std::string> move_names(const Board& board, std::span<const Move> moves);
/// Checks the spelling only, not whether the move is legal.
std::optional<Move> parse_move(const Board& board, std::string_view text);

}  // namespace mancala
