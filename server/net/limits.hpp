#pragma once

#include <chrono>
#include <cstddef>
#include <optional>

namespace mancala::server {

struct Rate {
  double per_second = 0;
  double burst = 0;
};

/// What one connection may cost. Each default is far above real use.
struct Limits {
  std::size_t message_bytes = std::size_t{16} * 1024;
  std::size_t body_bytes = std::size_t{64} * 1024;
  std::size_t file_bytes = std::size_t{1024} * 1024;  ///< The body of an import.
  std::size_t queued_output_bytes = std::size_t{1024} * 1024;
  std::chrono::seconds request_time{30};  ///< To send a request, take a response, or shake hands.
  std::chrono::seconds silence{60};       ///< A WebSocket is pinged halfway through it.
  std::optional<Rate> messages = Rate{.per_second = 100, .burst = 500};
  std::optional<Rate> chat = Rate{.per_second = 1, .burst = 10};
};

}  // namespace mancala::server
