#pragma once

#include <condition_variable>
#include <functional>
#include <mutex>
#include <stop_token>
#include <thread>
#include <utility>

#include "util/time.hpp"

namespace mancala::server {

/// A thread that runs one task at once, and again after each interval, until this is destroyed.
class Periodic {
 public:
  using Task = std::function<void(const std::stop_token&)>;

  Periodic(Millis interval, Task task)
      : thread_([this, interval, task = std::move(task)](const std::stop_token& stop) {
          for (; !stop.stop_requested(); rest(stop, interval)) task(stop);
        }) {}

  /// Cuts the present or the next interval short.
  void nudge() {
    const std::lock_guard lock(mutex_);
    nudged_ = true;
    wake_.notify_one();
  }

 private:
  void rest(const std::stop_token& stop, Millis interval) {
    std::unique_lock lock(mutex_);
    wake_.wait_for(lock, stop, interval, [this] { return std::exchange(nudged_, false); });
  }

  std::mutex mutex_;
  std::condition_variable_any wake_;
  bool nudged_ = false;
  std::jthread thread_;
};

}  // namespace mancala::server
