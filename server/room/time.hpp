#pragma once

#include <chrono>
#include <optional>

namespace mancala::server {

using Millis = std::chrono::milliseconds;

/// The date, for the record.
using Time = std::chrono::sys_time<Millis>;

/// How long servers have been running on this store, in all. Game clocks go by it, so that time
/// without a server costs nobody anything.
struct UptimeEpoch {};
using Uptime = std::chrono::time_point<UptimeEpoch, Millis>;

/// None stands for never.
inline std::optional<Uptime> earlier(std::optional<Uptime> one, std::optional<Uptime> other) {
  return !other || (one && one < other) ? one : other;
}

}  // namespace mancala::server
