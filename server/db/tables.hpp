#pragma once

#include "db/connection.hpp"

// Work on every table of a store. The tables are whichever the migrations make, so a new one needs no line
// here.
namespace mancala::server::db {

/// Throws unless the store holds no more than a new one does.
void check_is_empty(Connection& store);

/// Replaces the target's rows with the source's. Both must be in a transaction, and at the same format.
void copy_tables(Connection& source, Connection& target);

}  // namespace mancala::server::db
