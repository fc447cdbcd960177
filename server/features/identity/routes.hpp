#pragma once

#include "features/feature.hpp"

namespace mancala::server {

/// One-time codes, which take a person's token to another device.
void add_identity(const FeatureContext& context);

}  // namespace mancala::server
