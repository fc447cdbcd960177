#pragma once

#include <sys/resource.h>
#include <unistd.h>

namespace mancala::server {

/// Makes the calling thread give way to all others. Only Linux has a priority for each thread.
inline void lower_thread_priority() {
#ifdef __linux__
  constexpr int nicest = 19;
  setpriority(PRIO_PROCESS, gettid(), nicest);
#endif
}

}  // namespace mancala::server
