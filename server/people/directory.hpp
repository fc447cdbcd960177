#pragma once

#include <atomic>
#include <optional>

#include "db/pool.hpp"
#include "people/change_feed.hpp"
#include "people/visitor.hpp"
#include "people/visits.hpp"
#include "util/limits.hpp"
#include "util/periodic.hpp"

namespace mancala::server {

/// Says who the holder of a token is. It asks the store each time, on a thread of its own, so there is no
/// cache to go stale on a cluster and no list can keep a join waiting. Safe on any thread.
class Directory {
 public:
  Directory(db::Database& database, db::Pool& writer, Membership membership);

  void look_up(Credentials credentials, Reply<Visitor> reply);
  /// `banned`, or on a members-only site `account_needed`.
  std::optional<Error> check_welcome(const Visitor& visitor) const;

  const Membership& membership() const { return membership_; }
  Visits& visits() { return visits_; }
  ChangeFeed& changes() { return changes_; }
  /// A change to someone has been committed here, and need not wait to be noticed.
  void notify();

  void stop();

 private:
  Membership membership_;
  Visits visits_;
  ChangeFeed changes_;
  std::atomic<bool> poll_is_waiting_ = false;
  db::Pool reader_;
  std::optional<Periodic> polling_;
};

}  // namespace mancala::server
