#pragma once

#include <memory>
#include <string>

#include "db/connection.hpp"

namespace mancala::server {

/// Opens a store for a server, at the latest format. `place` is a `postgres://` URL or a data folder.
std::unique_ptr<db::Database> open_store(const std::string& place);

/// Works out each room's projections from its journal. A damaged room keeps those that it has, and is named
/// in the log. No events are sent again.
void rebuild_projections(db::Connection& store);

}  // namespace mancala::server
