#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "record/words.hpp"

/// What people write round the moves, in place of tags or besides them.
namespace mancala::notation {

/// No label, nor sentence about a result, is longer.
inline constexpr std::size_t longest_phrase = 200;

/// 0 or 1, for a folded word such as `white`.
std::optional<int> side_named(std::string_view word);

struct Ending {
  std::optional<WrittenResult> points;
  std::string reason;  ///< A key, or empty.
};

/// `Result 0 - 1`, `White resigns`, `Draw agreed`. None unless every word is understood.
std::optional<Ending> read_ending(std::string_view text);

/// `White: Aida`, `[White Aida]`, or a position with no label. Only for the tags that say what the game is.
std::optional<Tag> take_loose_tag(std::string_view& text);

/// In rising order of what is lost with it.
enum class Likeness { Nothing, Players, Result, Moves, Tag, Position, Record };

/// The weightiest part of a game that the text seems to hold.
Likeness likeness_of(std::string_view text);

/// Does this head a table's two columns of moves with something other than the sides' usual names, in order?
bool names_columns(std::string_view line);

}  // namespace mancala::notation
