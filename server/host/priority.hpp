#pragma once

#include <sched.h>

namespace mancala::server {

/// Makes the calling thread give way to all others. Only Linux has a priority for each thread.
inline void lower_thread_priority() {
#ifdef __linux__
  const sched_param no_priority{};
  sched_setscheduler(0, SCHED_IDLE, &no_priority);
#endif
}

}  // namespace mancala::server
