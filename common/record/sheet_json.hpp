#pragma once

#include <nlohmann/json_fwd.hpp>

#include "mancala/score_sheet.hpp"

namespace mancala {

/// A record with `players` and `result`, and with `resigned`, `tags` and `warnings` if it has any.
nlohmann::json sheet_to_json(const ScoreSheet& sheet);

}  // namespace mancala
