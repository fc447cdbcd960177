#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "db/connection.hpp"

namespace mancala::server {

struct StoreReport {
  std::size_t rooms = 0;
  std::vector<std::string> faults;  ///< A sentence each, which names the room if the fault is one room's.
};

/// Replays every journal from its beginning, and compares what else is stored of its room. The store must be
/// at the latest format, and in a transaction.
StoreReport verify_rooms(db::Connection& store);

/// What SQLite itself finds wrong with its file. PostgreSQL has tools of its own for that.
std::vector<std::string> verify_pages(db::Connection& store);

}  // namespace mancala::server
