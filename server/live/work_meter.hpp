#pragma once

#include <chrono>
#include <optional>

#include "mancala/error.hpp"

namespace mancala::server {

/// Whoever pays for a request that may keep a room's thread from other rooms. By default, nobody.
class WorkMeter {
 public:
  virtual ~WorkMeter() = default;

  virtual std::optional<Error> check_may_work() { return std::nullopt; }
  virtual void charge_work(std::chrono::nanoseconds /*cpu_time*/) {}
};

}  // namespace mancala::server
