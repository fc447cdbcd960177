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
inline Ownership claim_room(db::Connection& store, ServerId me, Uptime now, std::string_view code) {
  if (store.dialect() == db::Dialect::SQLite) return {};
  const auto owners =
      store.query("SELECT server, address, secret FROM own_room($1, $2, $3)", me, millis_of(now), code);
  if (owners.empty() || owners[0].number(0) == me) return {};
  return {Peer{owners[0].number(0), owners[0].text(1), owners[0].text(2)}};
}

}  // namespace mancala::server
