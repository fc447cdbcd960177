#pragma once

#include "features/feature.hpp"

namespace mancala::server {

/// A person's finished games.
void add_history(const FeatureContext& context);

}  // namespace mancala::server
