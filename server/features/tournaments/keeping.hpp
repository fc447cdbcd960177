#pragma once

#include "features/feature.hpp"

namespace mancala::server::tournament {

/// What becomes of events when something happens to a person in them, and as they grow old.
Keeper tournaments_keeper(const Retention& retention);

}  // namespace mancala::server::tournament
