#pragma once

#include "features/tournaments/edit.hpp"

// What a tournament does by itself. It does no I/O, and is handed the time.
namespace mancala::server::tournament {

/// Does what is due: starts, pauses the absent, draws and begins rounds, and ends. A new pairing that needs a
/// room is given a code.
void advance(Edit& edit);

bool has_enough_to_begin(const Tournament& event);
void begin(Edit& edit);
/// Games in play are cancelled.
void finish(Edit& edit);

}  // namespace mancala::server::tournament
