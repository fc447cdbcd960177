#pragma once

#include <algorithm>
#include <chrono>

#include "net/limits.hpp"

namespace mancala::server {

/// Allows a burst, and after it a steady rate.
class TokenBucket {
 public:
  using TimePoint = std::chrono::steady_clock::time_point;

  TokenBucket(Rate rate, TimePoint now) : rate_(rate), tokens_(rate.burst), refilled_(now) {}

  bool try_take(TimePoint now) {
    const std::chrono::duration<double> elapsed = now - refilled_;
    tokens_ = std::min(rate_.burst, tokens_ + elapsed.count() * rate_.per_second);
    refilled_ = now;
    if (tokens_ < 1) return false;
    tokens_ -= 1;
    return true;
  }

 private:
  Rate rate_;
  double tokens_;
  TimePoint refilled_;
};

}  // namespace mancala::server
