#pragma once

#include <string>

#include "net/address_limiter.hpp"
#include "net/backend.hpp"
#include "net/socket.hpp"

namespace mancala::server {

/// A connection whose request for a WebSocket has been read.
struct Upgrade {
  Socket socket;
  AddressLimiter::Pass pass;
  std::string room;
  std::string handshake_fields;  ///< Only those that the handshake reads, each ending its line.
  bool is_relayed = false;
};

/// Serves it as a WebSocket. The socket must belong to its room's shard, and this must run there.
Coroutine<> serve_websocket(Upgrade upgrade, const Backend& backend);

}  // namespace mancala::server
