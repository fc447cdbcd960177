#pragma once

#include "core/game.hpp"
#include "mancala/record.hpp"

namespace mancala {

/// The position that a record's `start` describes. Fails with `bad_option` unless play can go on from it.
Expected<Position> position_from(const Game& game, const Start& start);

}  // namespace mancala
