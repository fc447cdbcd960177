#pragma once

#include "cluster/cluster.hpp"
#include "live/rooms.hpp"
#include "net/route_table.hpp"

namespace mancala::server {

/// What lies behind the network. It must outlive every connection.
struct Backend {
  const RouteTable& routes;
  Rooms& rooms;
  RoomRepository& repository;
  Directory& directory;
  const Cluster* cluster;  ///< Null if the store is this server's alone.
  const Limits& limits;
};

}  // namespace mancala::server
