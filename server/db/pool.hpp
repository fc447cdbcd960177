#pragma once

#include <atomic>
#include <functional>
#include <memory>
#include <mutex>
#include <utility>
#include <vector>

#include "db/connection.hpp"
#include "util/reply.hpp"
#include "util/work_queue.hpp"

namespace mancala::server {

Error cannot_read();
Error cannot_write();
Error write_in_doubt();

namespace db {

/// Threads with a connection each, so that the network never waits for a disk. Work that throws or finds the
/// queue full is answered with `unavailable`, and harms nothing else. Safe on any thread.
class Pool {
 public:
  template <class T>
  using Work = std::function<Expected<T>(Connection&)>;
  /// Gives none while there is more to do.
  template <class T>
  using Part = std::function<std::optional<Expected<T>>(Connection&)>;

  /// Opens its connections at once: visitors may later take every file descriptor.
  Pool(Database& database, std::size_t threads, std::size_t capacity);

  template <class T>
  void read(Work<T> work, Reply<T> reply) {
    in_parts<T>(std::move(work), std::move(reply));
  }

  /// In a transaction, which an error from `work` undoes.
  template <class T>
  void write(Work<T> work, Reply<T> reply) {
    Part<T> whole = [work = std::move(work)](Connection& store) {
      std::optional<Expected<T>> answer;
      store.transaction(Access::Write, [&] {
        // Rolling the transaction itself back would cost PostgreSQL's connection.
        store.execute("SAVEPOINT work");
        answer = work(store);
        if (!*answer) store.execute("ROLLBACK TO work");
      });
      return answer;
    };
    in_parts<T>(std::move(whole), std::move(reply), cannot_write);
  }

  /// For long work. Between its parts, whatever else is waiting has a turn.
  template <class T>
  void in_parts(Part<T> part, Reply<T> reply, Error (*on_failure)() = cannot_read) {
    const auto job = std::make_shared<Job<T>>(std::move(part), std::move(reply), on_failure);
    if (!queue_.try_post([this, job] { go_on(job); })) job->reply(too_busy());
  }

  /// Answers all that is waiting, without doing it.
  void stop() { queue_.stop(); }

 private:
  template <class T>
  struct Job {
    Job(Part<T> next, Reply<T> answer, Error (*failure)())
        : part(std::move(next)), reply(std::move(answer)), on_failure(failure) {}

    Part<T> part;
    Reply<T> reply;
    Error (*on_failure)();
  };

  template <class T>
  void go_on(const std::shared_ptr<Job<T>>& job) {
    std::optional<Expected<T>> answer;
    if (auto failure = attempt([&](Connection& store) { answer = job->part(store); }, job->on_failure))
      return job->reply(*std::move(failure));
    if (answer) return job->reply(*std::move(answer));
    queue_.post_continuation([this, job] { go_on(job); });
  }

  std::optional<Error> attempt(const std::function<void(Connection&)>& work, Error (*on_failure)());
  std::unique_ptr<Connection> borrow();

  std::mutex mutex_;
  std::vector<std::unique_ptr<Connection>> idle_;
  std::atomic<bool> is_failing_ = false;  // So that an outage is logged once.
  WorkQueue queue_;
};

}  // namespace db
}  // namespace mancala::server
