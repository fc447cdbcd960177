#pragma once

#include <atomic>
#include <cstddef>
#include <functional>
#include <memory>
#include <mutex>

namespace boost::asio {
class thread_pool;  // NOLINT(readability-identifier-naming): it is Asio's name.
}

namespace mancala::server {

/// Asio's thread pool, with a bound on what waits. Safe on any thread.
class WorkQueue {
 public:
  /// A low priority gives way to the rooms, but still gets about a tenth of a core that others fill.
  enum class Priority { Normal, Low };
  using Job = std::function<void()>;

  WorkQueue(std::size_t threads, std::size_t capacity, Priority priority = Priority::Normal);
  ~WorkQueue();

  /// Refuses the job if the queue is full or stopping.
  [[nodiscard]] bool try_post(Job job);
  /// For a job that goes on with its own work behind those that wait. It is never refused.
  void post_continuation(Job job);
  std::size_t waiting() const { return waiting_; }

  /// Returns once every job that was taken has run. A long one should watch `is_stopping`.
  void stop();
  bool is_stopping() const { return stopping_; }

 private:
  std::size_t capacity_;
  Priority priority_;
  std::mutex admitting_;
  std::atomic<std::size_t> waiting_ = 0;
  std::atomic<bool> stopping_ = false;
  std::unique_ptr<boost::asio::thread_pool> pool_;
};

}  // namespace mancala::server
