#pragma once

#include <nlohmann/json_fwd.hpp>

#include "mancala/score_sheet.hpp"

namespace mancala::notation {

/// Keeps what a server's record says of its room: the times, the clock and the given moves as tags, and
/// the bots as names. What the sheet has already stands.
void read_room_facts(const nlohmann::json& record, ScoreSheet& sheet);

}  // namespace mancala::notation
