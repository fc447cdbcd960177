#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "db/connection.hpp"
#include "journal/append.hpp"

namespace mancala::server {

/// Another server on the same store.
struct Peer {
  ServerId id = 0;  ///< New each time that it takes a lease.
  std::string address;
  std::string secret;  ///< Shows it that a connection comes from one of its peers.
  std::string live_rooms;
  bool is_overdue = false;  ///< It has missed a renewal, and may be hanging.
};

struct Ownership {
  std::optional<Peer> elsewhere;  ///< The room's owner, unless that is this server.
};

/// Makes the room this server's, unless another with a lease has it. Call it before reading a room to append
/// to.
Ownership claim_room(db::Connection& store, ServerId me, Uptime now, std::string_view code);
/// The same, but with no lock on a room that this server has already.
Ownership locate_room(db::Connection& store, ServerId me, Uptime now, std::string_view code);

}  // namespace mancala::server
