#pragma once

#include "features/feature.hpp"
#include "features/tournaments/service.hpp"

namespace mancala::server {

void add_tournaments(const FeatureContext& context, TournamentService& service);

}  // namespace mancala::server
