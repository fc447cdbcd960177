#pragma once

#include <chrono>
#include <mutex>
#include <optional>

#include "room/time.hpp"

namespace mancala::server {

/// Tells the `Uptime`. Safe on any thread.
class UptimeClock {
 public:
  /// Goes on from where the last server stopped.
  explicit UptimeClock(Uptime stored) : base_(stored) {}

  Uptime now() const {
    const std::lock_guard lock(mutex_);
    return read();
  }

  /// It stands still while the store fails, since nobody can move then.
  void set_running(bool running) {
    const std::lock_guard lock(mutex_);
    if (running == since_.has_value()) return;
    base_ = read();
    since_ = running ? std::optional(Steady::now()) : std::nullopt;
  }

 private:
  using Steady = std::chrono::steady_clock;

  Uptime read() const {
    return since_ ? base_ + std::chrono::duration_cast<Millis>(Steady::now() - *since_) : base_;
  }

  mutable std::mutex mutex_;
  Uptime base_;
  std::optional<Steady::time_point> since_ = Steady::now();
};

}  // namespace mancala::server
