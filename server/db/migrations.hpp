#pragma once

#include <functional>

#include "db/connection.hpp"

namespace mancala::server::db {

int latest_format();

/// Zero if nothing is stored yet. Throws if the store is another program's or a newer release's.
int stored_format(Connection& store);

/// Works out again all that follows from the journals.
using RebuildProjections = std::function<void(Connection&)>;

/// Brings a store, or an empty database, to that format. Call it in a transaction, so that it is done whole
/// or not at all.
void migrate(Connection& store, const RebuildProjections& rebuild, int format = latest_format());

}  // namespace mancala::server::db
