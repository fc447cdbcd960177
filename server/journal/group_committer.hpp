#pragma once

#include <atomic>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <variant>
#include <vector>

#include "journal/append.hpp"
#include "journal/game_clock.hpp"
#include "journal/outbox.hpp"
#include "mancala/error.hpp"
#include "util/batch_worker.hpp"
#include "util/executor.hpp"

namespace mancala::server {

/// The one thread that writes journals. All that is waiting goes in one transaction. It alone decides whether
/// the store is failing, and holds the game clock meanwhile. Safe on any thread.
class GroupCommitter {
 public:
  using Done = std::function<void(const std::optional<Error>& failure)>;

  GroupCommitter(db::Database& database, const std::atomic<ServerId>& me, GameClock& clock, Outbox& outbox);
  ~GroupCommitter() { stop(); }

  /// `done` runs once: on `executor`, or with none on any thread and perhaps at once.
  void commit(Append append, std::optional<Executor> executor, Done done);
  /// Call it about once a second while any clock runs. A crash then gives back at most that much.
  void save_uptime() { request(Upkeep::SaveUptime); }
  /// Finds out whether a move could be stored. While none can, that is done each second unasked.
  void probe() { request(Upkeep::Probe); }
  bool is_failing() const { return is_failing_; }

  /// Finishes the work in hand and refuses any more.
  void stop();

 private:
  enum class Upkeep { SaveUptime, Probe };
  struct Commit {
    Append append;
    std::optional<Executor> executor;
    Done done;
    std::optional<Error> failure;
  };
  using Job = std::variant<Commit, Upkeep>;

  void request(Upkeep upkeep);
  void run(std::vector<Job>& jobs);
  void write_group(std::vector<Commit>& commits);
  void write_probe();
  static void answer(std::vector<Commit> commits);
  std::optional<Error> attempt(const std::function<void()>& write);
  void note_recovery();

  const std::atomic<ServerId>& me_;
  GameClock& clock_;
  Outbox& outbox_;
  std::unique_ptr<db::Connection> store_;
  std::atomic<bool> is_failing_ = false;
  BatchWorker<Job> worker_;
  Periodic probing_;
};

}  // namespace mancala::server
