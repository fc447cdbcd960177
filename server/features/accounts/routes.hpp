#pragma once

#include "features/feature.hpp"

namespace mancala::server {

/// Signing up and in, sessions, and what an account can do to itself.
void add_accounts(const FeatureContext& context);

}  // namespace mancala::server
