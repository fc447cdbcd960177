#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>

/// The words of OGN and PGN. Each `take_` function removes one from the front of the text, or gives
/// nothing and leaves the text alone.
namespace mancala::notation {

enum class Spelling {
  Letter,  ///< OGN: `F`, `b+3`.
  Digits,  ///< Togyz Kumalak: `76(10)`, `68X`.
  Pits,    ///< PlayStrategy: `g1d2`.
};

struct WrittenMove {
  std::string_view text;
  Spelling spelling = Spelling::Letter;
  std::optional<int> seeds;  ///< A letter's gain, or the total after two digits.
  bool makes_trap = false;
  int line = 0;
};

/// Two numbers to compare, South's first; both 0 for a game with no result.
using WrittenResult = std::pair<int, int>;

struct Tag {
  std::string name;
  std::string value;
};

bool take(std::string_view& text, std::string_view word);
/// Up to six digits.
std::optional<int> take_number(std::string_view& text);
/// Spaces of any width, and the commas and bars that tables put between moves; not a line break.
bool take_gap(std::string_view& text);
/// Up to the next gap or line break.
std::string_view take_any_word(std::string_view& text);

std::optional<Tag> take_tag(std::string_view& text);
/// `12.`, `12...` or `12)`.
std::optional<int> take_move_number(std::string_view& text);
std::optional<WrittenMove> take_move(std::string_view& text);
std::optional<WrittenResult> take_result(std::string_view& text);

/// ASCII letters only.
std::string lower_case(std::string_view text);

}  // namespace mancala::notation
