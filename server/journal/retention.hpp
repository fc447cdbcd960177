#pragma once

#include <cstddef>

#include "db/pool.hpp"
#include "journal/append.hpp"
#include "util/limits.hpp"

namespace mancala::server {

struct Expiry {
  Time never_started_before;
  Time finished_before;  ///< For games, and for rooms that have not played since.
  std::size_t most = 0;  ///< Of each kind, so that moves do not wait long behind it.
};

/// Returns whether it dropped anything. Both need a transaction.
bool expire(db::Connection& store, const Expiry& expiry);
void delete_room(db::Connection& store, RoomId room);

/// Drops, a little at a time, all that is older than it should be kept.
void enforce_retention(db::Pool& writer, const Retention& retention);

}  // namespace mancala::server
