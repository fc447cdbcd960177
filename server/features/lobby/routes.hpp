#pragma once

#include "features/feature.hpp"
#include "features/lobby/live_lobby.hpp"

namespace mancala::server {

/// The lists of rooms: public ones, live ones, and a person's own.
void add_lobby(const FeatureContext& context, const LiveLobby& live);

}  // namespace mancala::server
