#pragma once

#include "games/definition.hpp"
#include "mancala/record.hpp"

namespace mancala {

/// A game's rules, with the record that names them in full: every option, a revision, and no moves.
struct Setup {
  Rules rules;
  Record record;
};

/// Looks only at the record's game, options and revision.
Expected<Setup> set_up(const Record& record);

}  // namespace mancala
