#pragma once

#include <chrono>
#include <ctime>
#include <functional>

#include "util/time.hpp"

// Each counts from now.
namespace mancala::server {

/// A search's `time_used`.
inline std::function<double()> time_allowance(std::chrono::duration<double> allowed) {
  return [allowed, start = SteadyClock::now()] { return (SteadyClock::now() - start) / allowed; };
}

/// Says whether that much time has passed.
inline auto time_limit(Millis allowed) {
  return [end = SteadyClock::now() + allowed] { return SteadyClock::now() >= end; };
}

inline std::chrono::nanoseconds thread_cpu_time() {
  timespec time{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
  return std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec);
}

/// Says whether this thread has worked for that long, so that a busy machine makes a task slower and no
/// worse. The cheaper clock is asked first.
inline auto cpu_time_limit(Millis allowed) {
  return [out_of_time = time_limit(allowed), end = thread_cpu_time() + allowed] {
    return out_of_time() && thread_cpu_time() >= end;
  };
}

}  // namespace mancala::server
