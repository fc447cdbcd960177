#pragma once

#include <algorithm>
#include <chrono>
#include <optional>

#include "util/limits.hpp"

namespace mancala::server {

/// Allows a burst, and after it a steady rate. The rate is passed in, because a bucket is one of thousands
/// that share it. No rate allows everything.
class TokenBucket {
 public:
  using TimePoint = std::chrono::steady_clock::time_point;

  bool has_one(const std::optional<Rate>& rate, TimePoint now) const {
    return !rate || spent(*rate, now) + 1 <= rate->burst;
  }
  bool is_full(TimePoint now) const { return full_at_ <= now; }

  /// Even if that leaves it in debt.
  void take(const std::optional<Rate>& rate, TimePoint now, double tokens = 1) {
    if (!rate) return;
    full_at_ =
        std::max(full_at_, now) + std::chrono::floor<TimePoint::duration>(Seconds(tokens / rate->per_second));
  }

  bool try_take(const std::optional<Rate>& rate, TimePoint now) {
    if (!has_one(rate, now)) return false;
    take(rate, now);
    return true;
  }

 private:
  using Seconds = std::chrono::duration<double>;

  double spent(Rate rate, TimePoint now) const {
    return is_full(now) ? 0 : Seconds(full_at_ - now).count() * rate.per_second;
  }

  TimePoint full_at_;
};

}  // namespace mancala::server
