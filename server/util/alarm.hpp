#pragma once

#include <functional>
#include <optional>
#include <utility>

#include "util/executor.hpp"
#include "util/lifetime.hpp"
#include "util/time.hpp"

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
    timer_.expires_after(*deadline - now);
    timer_.async_wait(lifetime_.guard([this](boost::system::error_code cancelled) {
      if (cancelled) return;
      set_for_.reset();
      ring_();
    }));
  }

  void clear() {
    if (std::exchange(set_for_, std::nullopt)) timer_.cancel();
  }

 private:
  Timer timer_;
  std::function<void()> ring_;
  std::optional<Uptime> set_for_;
  Lifetime lifetime_;
};

}  // namespace mancala::server
