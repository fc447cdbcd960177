#pragma once

#include "core/table.hpp"

namespace mancala {

/// Turns a two-seat board half round, so that each seat gets the other's pits, store and traps.
void swap_sides(Table& table);

}  // namespace mancala
