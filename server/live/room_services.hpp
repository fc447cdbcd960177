#pragma once

#include <cstddef>
#include <functional>
#include <string>

#include "journal/journal.hpp"
#include "room/bot_seats.hpp"
#include "util/limits.hpp"

// What all rooms share. Each part is safe on any thread. Features provide some, and rooms know none by name.
namespace mancala::server {

class BotService {
 public:
  using Done = std::function<void(BotMove)>;

  virtual ~BotService() = default;
  /// `done` runs on any thread, unless the server stops first.
  virtual void think(Match match, const BotTurn& turn, Done done) = 0;
};

/// Shows the public rooms that have someone in them.
class LobbyService {
 public:
  virtual ~LobbyService() = default;
  virtual void show(const std::string& code, const RoomState& room, std::size_t spectators) = 0;
  virtual void hide(const std::string& code) = 0;
};

struct RoomServices {
  Journal& journal;
  LobbyService& lobby;
  BotService& bots;
  const Limits& limits;
};

}  // namespace mancala::server
