#pragma once

#include <string>

#include "host/shard.hpp"
#include "net/limits.hpp"
#include "net/socket.hpp"

namespace mancala::server {

/// Moves a connection to the thread of its room, and serves it there as a WebSocket. `handshake` is
/// the upgrade request, which has been read from the socket.
void start_websocket(Socket socket, std::string handshake, std::string room, Shard& shard,
                     const Limits& limits);

}  // namespace mancala::server
