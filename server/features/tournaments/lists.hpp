#pragma once

#include "features/feature.hpp"

namespace mancala::server::tournament {

/// The routes that list events. They read one row of each, and load none.
void add_lists(const FeatureContext& context);

}  // namespace mancala::server::tournament
