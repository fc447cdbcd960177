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
  Name,    ///< Our own: `c1`, `b3:ne`, `swap`.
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

/// Do they have the same winners?
inline bool agree(WrittenResult one, WrittenResult other) {
  return (one.first <=> one.second) == (other.first <=> other.second);
}

struct Tag {
  std::string name;
  std::string value;
};

bool take(std::string_view& text, std::string_view word);
/// Up to six digits.
std::optional<int> take_number(std::string_view& text);
/// Spaces of any width, invisible or undecoded characters, and the commas, bars and quotes that tables and
/// mail put round moves; not a line break.
bool take_gap(std::string_view& text);
/// Up to the next of those characters.
std::string_view take_any_word(std::string_view& text, std::string_view ends = " \t\n,");
/// A sign that judges a move or a position, such as `!?` or `+=`, or a dash.
bool take_sign(std::string_view& text);

/// Of any kind that may enclose a tag's value.
bool has_quote(std::string_view text);
std::optional<Tag> take_tag(std::string_view& text);
/// `12.`, `12...`, `12. ...` or `12)`.
std::optional<int> take_move_number(std::string_view& text);
std::optional<WrittenMove> take_move(std::string_view& text);
/// A move that is only a word, such as `swap`. Among other moves than our own it would be prose.
std::optional<WrittenMove> take_choice(std::string_view& text);
/// With `among_letters`, no two numbers can be moves, so an undecoded character between them is a dash.
std::optional<WrittenResult> take_result(std::string_view& text, bool among_letters = false);

/// ASCII letters only.
std::string lower_case(std::string_view text);
/// For comparing words of any script: in lower case, with no accents or invisible characters.
std::string folded(std::string_view text);

}  // namespace mancala::notation
