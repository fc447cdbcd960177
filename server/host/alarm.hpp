#pragma once

#include <functional>
#include <optional>
#include <utility>

#include "host/executor.hpp"
#include "room/time.hpp"

namespace mancala::server {

/// Rings at a deadline, or before: whoever is woken looks at the time and sets it again. So a
/// deadline that moves later, as one does with most moves, costs nothing.
class Alarm {
 public:
  Alarm(const Executor& executor, std::function<void()> ring) : timer_(executor), ring_(std::move(ring)) {}

  void set(std::optional<Uptime> deadline, Uptime now) {
    if (!deadline) return clear();
    if (set_for_ && *set_for_ <= *deadline) return;
    set_for_ = deadline;
    ++waits_;
    timer_.expires_after(*deadline - now);
    timer_.async_wait([this](boost::system::error_code cancelled) {
      --waits_;
      if (cancelled) return;
      set_for_.reset();
      ring_();
    });
  }

  void clear() {
    if (std::exchange(set_for_, std::nullopt)) timer_.cancel();
  }

  /// While it is busy it must not be destroyed, unless its executor has stopped for good.
  bool busy() const { return waits_ > 0; }

 private:
  Timer timer_;
  std::function<void()> ring_;
  std::optional<Uptime> set_for_;
  int waits_ = 0;
};

}  // namespace mancala::server
