#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "db/connection.hpp"
#include "journal/append.hpp"

namespace mancala::server {

struct RoomDeadline {
  std::string code;
  RoomId room = 0;
  Uptime due;
};

/// A server's earliest deadlines, from the start or after one of them.
std::vector<RoomDeadline> list_deadlines(db::Connection& store, ServerId owner, std::size_t most,
                                         const std::optional<RoomDeadline>& after = {});

}  // namespace mancala::server
