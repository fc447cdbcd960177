#pragma once

#include <string_view>

#include "mancala/score_sheet.hpp"
#include "record/scanner.hpp"

namespace mancala::notation {

/// A sheet with the players, the result claimed and the other tags, and no record yet.
ScoreSheet sheet_from_tags(const WrittenGame& game);

/// Does this tag go in a sheet's `tags`? Not if the record, the players or the result say the same.
bool is_free_tag(std::string_view name);

}  // namespace mancala::notation
