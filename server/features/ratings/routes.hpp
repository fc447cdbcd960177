#pragma once

#include "features/feature.hpp"

namespace mancala::server {

/// Counts rated games, and serves ratings, profiles and leaderboards.
void add_ratings(const FeatureContext& context);

}  // namespace mancala::server
