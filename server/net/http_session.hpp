#pragma once

#include "host/host.hpp"
#include "net/gatekeeper.hpp"
#include "net/router.hpp"
#include "net/socket.hpp"

namespace mancala::server {

/// Answers a connection's requests until it closes or becomes a WebSocket.
Coroutine<> serve_http(Socket socket, IpAddress peer, Gatekeeper::Pass pass, const Router& router,
                       Host& host);

/// Answers at once with the refusal, whatever is being asked, and closes.
Coroutine<> turn_away(Socket socket, Error refusal);

}  // namespace mancala::server
