#pragma once

#include <cstddef>
#include <memory>
#include <span>
#include <string>

#include "live/client.hpp"
#include "net/socket.hpp"

namespace mancala::server {

/// A socket whose output is written at once, and kept only if the kernel will not take it all. A peer that
/// leaves too much unread is cut off, since a polite close would wait behind what is stuck.
class FrameWriter : public std::enable_shared_from_this<FrameWriter> {
 public:
  FrameWriter(Socket socket, std::size_t most_unsent_bytes);

  Socket& socket() { return socket_; }
  void write(std::span<const asio::const_buffer> pieces);
  /// As WebSocket text frames, many to a system call.
  void write_messages(std::span<const Frame> messages);
  void cut();

 private:
  std::size_t try_writing(std::span<const asio::const_buffer> pieces);
  void write_when_ready();

  Socket socket_;
  std::string unsent_;
  std::size_t most_unsent_bytes_;
};

}  // namespace mancala::server
