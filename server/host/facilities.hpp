#pragma once

#include "host/archive.hpp"
#include "host/bot_pool.hpp"
#include "host/directory.hpp"

namespace mancala::server {

/// What all rooms share. Each part is safe on any thread.
struct Facilities {
  Archive& archive;
  Directory& directory;
  BotPool& bots;
  const Limits& limits;
};

}  // namespace mancala::server
