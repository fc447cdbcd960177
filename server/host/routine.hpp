#pragma once

#include <chrono>
#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>
#include <utility>

namespace mancala::server {

/// A thread that does one chore at once, and again after each interval, until this is destroyed.
class Routine {
 public:
  Routine(std::chrono::milliseconds interval, std::function<void()> chore)
      : thread_([this, interval, chore = std::move(chore)] {
          do {
            chore();
          } while (rest(interval));
        }) {}

  ~Routine() {
    {
      const std::lock_guard lock(mutex_);
      stopping_ = true;
    }
    wake_.notify_one();
    thread_.join();
  }

 private:
  bool rest(std::chrono::milliseconds interval) {
    std::unique_lock lock(mutex_);
    return !wake_.wait_for(lock, interval, [this] { return stopping_; });
  }

  std::mutex mutex_;
  std::condition_variable wake_;
  bool stopping_ = false;
  std::thread thread_;
};

}  // namespace mancala::server
