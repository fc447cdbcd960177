#pragma once

#include <list>
#include <string>

#include "live/client.hpp"
#include "live/members.hpp"
#include "room/state.hpp"

namespace mancala::server {

/// A room's chat. It lives only in memory.
class Chat {
 public:
  void say(const ChatLine& line, const RoomState& room, Members& members);
  /// Sends the recent lines that this person may read.
  void catch_up(Client& client, const PersonId& reader, const RoomState& room, Members& members) const;

 private:
  struct Line {
    Frame frame;
    std::string hidden_during;  ///< The record id of the game that a spectator said it in.
  };

  std::list<Line> recent_;
};

}  // namespace mancala::server
