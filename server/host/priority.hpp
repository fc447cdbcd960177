#pragma once

#include <sched.h>
#include <sys/resource.h>
#include <unistd.h>

// Only Linux has a priority for each thread.
namespace mancala::server {

/// For work that someone is waiting on: the calling thread still gets a small share of a busy machine.
inline void lower_thread_priority() {
#ifdef __linux__
  constexpr int niceness = 10;
  setpriority(PRIO_PROCESS, gettid(), niceness);
#endif
}

/// For work that would fill any time: the calling thread gives way at once to all others.
inline void use_only_spare_time() {
#ifdef __linux__
  const sched_param no_priority{};
  sched_setscheduler(0, SCHED_IDLE, &no_priority);
#endif
}

}  // namespace mancala::server
