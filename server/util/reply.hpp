#pragma once

#include <functional>

#include "mancala/error.hpp"

namespace mancala::server {

/// Called once, on any thread and perhaps before the call that took it returns, so it should only post.
template <class T>
using Reply = std::function<void(Expected<T>)>;

inline Error too_busy() {
  return {"unavailable", "The server is too busy for that just now. Try again."};
}

}  // namespace mancala::server
