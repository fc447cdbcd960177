#pragma once

#include <string>

#include "net/backend.hpp"
#include "net/socket.hpp"

namespace mancala::server {

/// The server's one port.
class Listener {
 public:
  /// `host` is an IP address, or `localhost`. Throws with a message for the operator.
  Listener(const std::string& host, std::uint16_t port, const Executor& executor);

  Tcp::endpoint endpoint() const { return acceptor_.local_endpoint(); }
  /// Serves connections for as long as the executor runs.
  void start(AddressLimiter& limiter, const Backend& backend);
  void close() { acceptor_.close(); }

 private:
  asio::basic_socket_acceptor<Tcp, Executor> acceptor_;
};

}  // namespace mancala::server
