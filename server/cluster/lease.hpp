#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "db/shared_database.hpp"
#include "journal/ownership.hpp"

namespace mancala::server {

/// A server's place among those that share a PostgreSQL store. Calls block, throw `StoreError`, and are for
/// one thread at a time.
class Lease {
 public:
  explicit Lease(db::Database& database, Millis term = db::lease_term)
      : store_(database.connect()), term_(term) {}

  /// Takes a new lease, under which this server owns no room yet.
  ServerId take(const Peer& self, Uptime now);
  /// Extends it, ends those of servers that have stopped renewing, and lists the rest. None if it has itself
  /// been ended: this server's rooms are then no longer its own.
  std::optional<std::vector<Peer>> renew(Uptime now, const std::string& live_rooms);
  /// Takes over rooms that have a deadline and no owner, the most urgent first, without loading them. Returns
  /// how many.
  std::size_t adopt_rooms(Uptime now, std::size_t most);
  void give_up(Uptime now);

 private:
  std::unique_ptr<db::Connection> store_;
  Millis term_;
  ServerId me_ = 0;
};

}  // namespace mancala::server
