#pragma once

#include "games/definition.hpp"
#include "mancala/record.hpp"

namespace mancala {

/// A game's rules, with the record that names them in full: every option, a revision, and no moves.
struct Setup {
  Rules rules;
  Record record;
  Position start;  ///< The record's, if it gives one.
};

/// Looks at all of the record but its moves.
Expected<Setup> set_up(const Record& record);

/// Would `complete_record` draw a layout for it?
bool lacks_layout(const Record& record);

}  // namespace mancala
