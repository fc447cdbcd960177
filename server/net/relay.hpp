#pragma once

#include <string_view>

#include "net/websocket_session.hpp"

namespace mancala::server {

/// Holds a peer's secret in a relayed upgrade, whose `X-Forwarded-For` can therefore be believed.
inline constexpr std::string_view relay_field = "Mancala-Relay";

/// Takes a connection to its room: to the thread that runs it, or byte for byte to the server that has it.
void take_to_room(Upgrade upgrade, const Backend& backend);

}  // namespace mancala::server
