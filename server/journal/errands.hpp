#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <stop_token>
#include <string>

#include "db/connection.hpp"
#include "util/periodic.hpp"

namespace mancala::server {

/// Work that is too long for one transaction, or that needs rooms, such as erasing a name from every game. An
/// errand is stored with its cause, and whichever server is there sees it through, a step at a time.
class Errands {
 public:
  struct Errand {
    db::Connection& store;  ///< In no transaction.
    std::string subject;
    std::int64_t progress = 0;  ///< What the step before gave.
    std::stop_token stop;
  };
  /// It gives none when the errand is done. It may block. After a crash or an exception it is run again, so
  /// running it twice must do no harm.
  using Step = std::function<std::optional<std::int64_t>(const Errand&)>;

  explicit Errands(db::Database& database) : store_(database.connect()) {}

  /// Call it before `start`. The kind is stored, so it must never change.
  void define(std::string kind, Step step) { steps_.emplace(std::move(kind), std::move(step)); }
  void start();
  void stop() { running_.reset(); }

  /// For the transaction that stores its cause.
  static void add(db::Connection& store, std::string_view kind, std::string_view subject,
                  Time not_before = current_time());
  /// Such a transaction has been committed.
  void notify();

 private:
  /// Gives one errand a turn, and returns whether there was any.
  bool run_next(const std::stop_token& stop);

  std::unique_ptr<db::Connection> store_;
  std::map<std::string, Step> steps_;
  std::optional<Periodic> running_;
};

}  // namespace mancala::server
