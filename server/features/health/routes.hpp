#pragma once

#include "features/feature.hpp"

namespace mancala::server {

/// What an operator's balancer and monitoring ask.
void add_health(const FeatureContext& context);

}  // namespace mancala::server
