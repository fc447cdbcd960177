#pragma once

#include <bitset>
#include <chrono>
#include <mutex>
#include <utility>

#include "room/time.hpp"

namespace mancala::server {

/// Tells the `Uptime`. Safe on any thread.
class UptimeClock {
 public:
  /// Goes on from where the last server stopped.
  explicit UptimeClock(Uptime stored) : base_(stored) {}

  Uptime now() {
    const std::lock_guard lock(mutex_);
    advance();
    return base_ + std::chrono::duration_cast<Millis>(run_);
  }

  /// It stands still while any of these may keep people from moving.
  enum class Hindrance { Store, Peer };

  void set_hindered(Hindrance hindrance, bool hindered) {
    const std::lock_guard lock(mutex_);
    advance();
    hindrances_[static_cast<std::size_t>(hindrance)] = hindered;
  }

 private:
  using Steady = std::chrono::steady_clock;

  /// A server with anyone in it reads the clock each second. A longer gap means that it was frozen.
  void advance() {
    const Steady::time_point now = Steady::now();
    const Steady::duration gap = now - std::exchange(read_at_, now);
    if (hindrances_.none()) run_ += gap < std::chrono::seconds(2) ? gap : std::chrono::seconds(1);
  }

  std::mutex mutex_;
  Uptime base_;
  Steady::duration run_{};
  Steady::time_point read_at_ = Steady::now();
  std::bitset<2> hindrances_;
};

}  // namespace mancala::server
