#pragma once

#include "net/address_limiter.hpp"
#include "net/backend.hpp"
#include "net/socket.hpp"

namespace mancala::server {

/// Answers a connection's requests until it closes or becomes a WebSocket.
Coroutine<> serve_http(Socket socket, IpAddress peer, AddressLimiter::Pass pass, const Backend& backend);

/// Answers at once with the refusal, whatever is being asked, and closes.
Coroutine<> turn_away(Socket socket, Error refusal);

}  // namespace mancala::server
