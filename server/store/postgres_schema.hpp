#pragma once

#include "store/postgres.hpp"

namespace mancala::server {

/// Creates or upgrades the schema `mancala`, or throws if a newer release wrote it. Servers may call it at
/// once.
void prepare_database(postgres::Connection& connection);

}  // namespace mancala::server
