#pragma once

#include <optional>
#include <string_view>

#include "mancala/score_sheet.hpp"

namespace mancala::notation {

/// The reason for a result that a file states and does not explain.
inline constexpr std::string_view unstated_reason = "unstated";

/// Is this the key of a way to end a game that its moves do not show?
bool is_off_board_reason(std::string_view reason);

/// Plays a sheet's moves and completes it. `result` comes in as what the file claims, and the board
/// overrules that wherever it ends the game.
Expected<ScoreSheet> settle(ScoreSheet sheet, const MustStop& must_stop);

Error out_of_time();

}  // namespace mancala::notation
