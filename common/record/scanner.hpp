#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "mancala/error.hpp"
#include "mancala/play.hpp"
#include "record/words.hpp"

namespace mancala::notation {

/// One game of a file, not yet held against any rules. It points into the file's text.
struct WrittenGame {
  int line = 0;
  std::string_view json;  ///< If not empty, all that there is.
  std::vector<Tag> tags;
  int first_number = 1;
  std::vector<WrittenMove> moves;
  std::optional<WrittenResult> result;
  /// What could not be read, just after the last of `moves`.
  std::string problem;
  int problem_line = 0;

  /// Empty if it is absent or unknown. Letter case does not count, and `name` must be in lower case.
  std::string_view tag(std::string_view name) const;
};

/// Cuts decoded text into games, and passes over the prose between them. Fails only at a limit, or when
/// told to stop.
Expected<std::vector<WrittenGame>> scan_games(std::string_view text, const MustStop& must_stop);

}  // namespace mancala::notation
