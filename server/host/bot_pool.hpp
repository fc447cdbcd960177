#pragma once

#include <condition_variable>
#include <cstddef>
#include <deque>
#include <functional>
#include <mutex>
#include <optional>
#include <thread>
#include <vector>

#include "host/executor.hpp"
#include "room/room.hpp"

namespace mancala::server {

/// Chooses bots' moves on a few threads of low priority, in the order in which rooms asked. A room asks for
/// one move at a time, which bounds the queue and shares the pool fairly. Safe on any thread.
class BotPool {
 public:
  using Done = std::function<void(BotMove)>;

  explicit BotPool(std::size_t threads);
  ~BotPool() { stop(); }

  /// `done` runs on one of the pool's threads, unless the pool stops first.
  void think(Match match, const BotTurn& turn, Done done);
  void stop();

 private:
  struct Job {
    Match match;
    BotTurn turn;
    Done done;
    SteadyClock::time_point asked;
  };

  void run();
  std::optional<Job> take_job();

  std::mutex mutex_;
  std::condition_variable wake_;
  std::deque<Job> jobs_;
  bool stopping_ = false;
  std::size_t thread_count_;
  std::vector<std::thread> threads_;
};

/// The time for a thought, when this many others wait for the same thread and it has itself waited so long.
Millis share_of_time(Millis wanted, Millis waited, std::size_t others_waiting);

}  // namespace mancala::server
