#pragma once

#include <map>
#include <mutex>
#include <string>

#include "db/pool.hpp"
#include "people/visitor.hpp"

namespace mancala::server {

/// When, where from and under what name people last came in. It is written behind, so that joining waits for
/// no disk, and a crash may lose the last second of it. Safe on any thread.
class Visits {
 public:
  explicit Visits(db::Pool& writer) : writer_(writer) {}

  void note(const Visitor& visitor, std::string address);
  /// What is then given to the same writer comes after it.
  void flush();

  /// Deletes some that are out of date, and returns whether there may be more.
  static bool expire(db::Connection& store, Time now);

 private:
  struct Visit {
    PersonId person;
    std::string guests_name;
    std::string address;
  };
  using BySession = std::map<std::string, Visit>;

  static void write(db::Connection& store, const BySession& visits);

  db::Pool& writer_;
  std::mutex mutex_;
  BySession unwritten_;
};

}  // namespace mancala::server
