#pragma once

#include "features/feature.hpp"

namespace mancala::server {

/// A room that is made for two people, and waits on the second's home page.
void add_challenges(const FeatureContext& context);

}  // namespace mancala::server
