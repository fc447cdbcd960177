#pragma once

#include "db/pool.hpp"
#include "journal/journal.hpp"
#include "live/rooms.hpp"
#include "net/route_table.hpp"

namespace mancala::server {

/// What a feature is given when it is added. All that it refers to outlives the feature's routes.
struct FeatureContext {
  RouteTable& routes;
  Rooms& rooms;
  Journal& journal;   ///< For its repository and its outbox.
  db::Pool& readers;  ///< For quick queries of projections and of the feature's own tables.
  db::Pool& writer;   ///< For its own tables. A failure here stops no clock.
};

}  // namespace mancala::server
