#pragma once

#include <chrono>
#include <cstdint>
#include <optional>

namespace mancala::server {

using Millis = std::chrono::milliseconds;
using SteadyClock = std::chrono::steady_clock;

/// The date, for the record.
using Time = std::chrono::sys_time<Millis>;

inline Time current_time() {
  return std::chrono::time_point_cast<Millis>(std::chrono::system_clock::now());
}

/// How long servers have been running on this store, in all. Game clocks go by it, so that time
/// without a server costs nobody anything.
struct UptimeEpoch {};
using Uptime = std::chrono::time_point<UptimeEpoch, Millis>;

/// A `Time` or an `Uptime`, as it is stored and sent.
template <class Epoch>
std::int64_t millis_of(std::chrono::time_point<Epoch, Millis> time) {
  return time.time_since_epoch().count();
}

/// None stands for never.
inline std::optional<Uptime> earlier(std::optional<Uptime> one, std::optional<Uptime> other) {
  return !other || (one && one < other) ? one : other;
}

}  // namespace mancala::server
