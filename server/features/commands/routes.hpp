#pragma once

#include "features/feature.hpp"

namespace mancala::server {

/// Making a room, and commanding one with no WebSocket.
void add_commands(const FeatureContext& context);

}  // namespace mancala::server
