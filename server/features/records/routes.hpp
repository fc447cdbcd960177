#pragma once

#include "features/feature.hpp"

namespace mancala::server {

/// Games' records, and their ways in from and out to files.
void add_records(const FeatureContext& context);

}  // namespace mancala::server
