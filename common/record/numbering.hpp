#pragma once

#include <optional>
#include <string_view>

#include "record/scanner.hpp"

namespace mancala::notation {

/// Follows one game's move numbers. From 11 on they look like moves, and only their place tells.
class Numbering {
 public:
  /// Takes `12.`, unless that is a move with a full stop after it.
  std::optional<int> take_dotted(std::string_view& text, const WrittenGame& game) const;
  /// Takes a table's number, which has no dot.
  bool take_bare(std::string_view& text, const WrittenGame& game);

  /// Warns if numbers were left out before this one.
  void note_number(int number, int line, WrittenGame& game);
  void note_move() { ++moves_since_; }

  int next() const { return last_.value_or(0) + 1; }
  /// What follows in a table's row is another column.
  bool has_full_row() const { return is_bare_ && moves_since_ == 2; }
  bool awaits_move() const { return last_ && moves_since_ == 0; }

 private:
  std::optional<int> last_;
  int moves_since_ = 0;
  int moves_a_number_ = 2;
  bool is_bare_ = false;
};

}  // namespace mancala::notation
