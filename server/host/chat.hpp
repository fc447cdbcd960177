#pragma once

#include <list>
#include <string>

#include "host/audience.hpp"
#include "host/client.hpp"
#include "room/room.hpp"

namespace mancala::server {

/// A room's chat. It lives only in memory.
class Chat {
 public:
  void say(const ChatLine& line, const Room& room, Audience& audience);
  /// Sends the recent lines that this person may read.
  void catch_up(Client& client, const PersonId& reader, const Room& room) const;

 private:
  struct Line {
    Frame frame;
    std::string hidden_during;  ///< The record id of the game that a spectator said it in.
  };

  std::list<Line> recent_;
};

}  // namespace mancala::server
