#pragma once

#include "features/feature.hpp"

namespace mancala::server {

/// Turns a design into a game's file, and a file back into a design.
void add_recipes(const FeatureContext& context);

}  // namespace mancala::server
