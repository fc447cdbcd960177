#pragma once

#include <memory>
#include <string>
#include <utility>

namespace mancala::server {

/// A message's bytes, shared by all who are sent it.
using Frame = std::shared_ptr<const std::string>;

inline Frame make_frame(std::string message) {
  return std::make_shared<const std::string>(std::move(message));
}

/// A connection, as its room sees it. No call blocks, and none calls back into the room.
class Client {
 public:
  virtual ~Client() = default;

  virtual void send(Frame frame) = 0;
  /// Delivers what was sent, and then closes in a way that says to reconnect.
  virtual void close_for_restart() = 0;
};

}  // namespace mancala::server
