#pragma once

#include <string>

#include "host/host.hpp"
#include "net/gatekeeper.hpp"
#include "net/socket.hpp"

namespace mancala::server {

/// A connection whose request for a WebSocket has been read.
struct Upgrade {
  Socket socket;
  Gatekeeper::Pass pass;
  std::string room;
  std::string handshake_fields;  ///< Only those that the handshake reads, each ending its line.
  bool is_relayed = false;
};

/// Serves it as a WebSocket. The socket must belong to its room's shard, and this must run there.
Coroutine<> serve_websocket(Upgrade upgrade, Host& host);

}  // namespace mancala::server
