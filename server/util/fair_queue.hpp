#pragma once

#include <cstddef>
#include <deque>
#include <functional>
#include <map>
#include <mutex>
#include <string>

#include "mancala/play.hpp"
#include "util/reply.hpp"
#include "util/time.hpp"
#include "util/work_queue.hpp"

namespace mancala::server {

/// Computes answers for strangers, on one thread of low priority. Those who ask take turns, so each waits for
/// at most one task of each other. Safe on any thread.
class FairQueue {
 public:
  /// It must end soon after it is told to stop.
  using Task = std::function<Expected<std::string>(const MustStop&)>;

  /// Each asker may have `share` tasks waiting, and all together four times that.
  explicit FairQueue(std::size_t share) : share_(share), thread_(1, 4 * share, WorkQueue::Priority::Low) {}

  void post(const std::string& asker, Millis cpu_time, Task task, Reply<std::string> reply);

 private:
  struct Waiting {
    Millis cpu_time;
    Task task;
    Reply<std::string> reply;
  };

  void serve_next_of(const std::string& asker);

  std::size_t share_;
  std::mutex mutex_;
  std::map<std::string, std::deque<Waiting>>
      lines_;  // An asker with a line has one job in the thread's queue.
  std::size_t waiting_ = 0;
  WorkQueue thread_;
};

}  // namespace mancala::server
