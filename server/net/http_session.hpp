#pragma once

#include "host/host.hpp"
#include "net/limits.hpp"
#include "net/router.hpp"
#include "net/socket.hpp"

namespace mancala::server {

/// What every connection uses. It outlives them all.
struct Services {
  const Router& router;
  Host& host;
  Limits limits;
};

/// Answers a connection's requests until it closes or becomes a WebSocket.
Coroutine<> serve_http(Socket socket, const Services& services);

}  // namespace mancala::server
