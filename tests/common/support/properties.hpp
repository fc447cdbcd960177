#pragma once

#include <gtest/gtest.h>

#include "core/random.hpp"
#include "mancala/catalogue.hpp"

namespace mancala {

/// Each option is drawn from its whole range, or left at its default. Layouts and texts are left out.
Options random_options(const GameInfo& game, Random& random);

/// Plays one random game to its end and checks all that holds for every game: seeds are conserved,
/// only a finished position has no move, events turn each board into the next, and the stored record
/// reloads, without events, to the same state. `options` must be complete.
testing::AssertionResult obeys_general_properties(const std::string& game, const Options& options,
                                                  Random& random);

/// Names a parameterised test after a game.
std::string game_test_name(const testing::TestParamInfo<const GameInfo*>& info);

}  // namespace mancala
