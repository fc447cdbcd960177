#pragma once

#include <memory>
#include <span>
#include <string>
#include <utility>

#include "mancala/error.hpp"

namespace mancala::server {

/// A message's bytes, shared by all who are sent it.
using Frame = std::shared_ptr<const std::string>;

inline Frame make_frame(std::string message) {
  return std::make_shared<const std::string>(std::move(message));
}

/// A connection, as its room sees it. No call blocks, and none calls back into the room.
class Client {
 public:
  enum class Farewell { Reconnect, BrokeALimit };

  virtual ~Client() = default;

  void send(const Frame& frame) { send_all({&frame, 1}); }
  virtual void send_all(std::span<const Frame> frames) = 0;
  virtual void refuse(const Error& error) = 0;
  /// Delivers what was sent, and then closes.
  virtual void close(Farewell farewell) = 0;
};

}  // namespace mancala::server
