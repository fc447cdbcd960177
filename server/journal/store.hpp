#pragma once

#include <memory>
#include <string>

#include <functional>
#include "db/connection.hpp"

namespace mancala::server {

/// Opens a store for a server, at the latest format. `place` is a `postgres://` URL or a data folder.
std::unique_ptr<db::Database> open_store(const std::string& place);

/// Works out each room's projections from its journal. A damaged room keeps those that it has, and is named
/// in the log. No events are sent again.
void rebuild_projections(db::Connection& store);

/// One transaction, for a tool, beside a running server or not. It neither makes a store nor upgrades one.
void change_store(const std::string& place, const std::function<void(db::Connection&)>& change);

}  // namespace mancala::server
