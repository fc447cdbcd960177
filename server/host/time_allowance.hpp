#pragma once

#include <chrono>
#include <functional>

namespace mancala::server {

/// A search's `time_used`, for that much time from now.
inline std::function<double()> time_allowance(std::chrono::duration<double> allowed) {
  using std::chrono::steady_clock;
  return [allowed, start = steady_clock::now()] { return (steady_clock::now() - start) / allowed; };
}

}  // namespace mancala::server
