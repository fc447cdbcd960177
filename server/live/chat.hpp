#pragma once

#include <list>
#include <set>
#include <vector>

#include "live/client.hpp"
#include "live/members.hpp"
#include "room/state.hpp"

namespace mancala::server {

/// A room's chat. It lives only in memory.
class Chat {
 public:
  void say(const ChatLine& line, const RoomState& room, Members& members);
  /// Sends the recent lines that this person may read.
  void catch_up(Client& client, const PersonId& reader, Members& members) const;

  /// The same lines, as a JSON list of messages.
  std::string transcript(const PersonId& reader) const;

  void forget_lines_of(const PersonId& speaker);

 private:
  struct Line {
    Frame frame;
    PersonId speaker;
    std::vector<PersonId> hidden_from;  ///< The players of the game during which a spectator said it.
    std::set<PersonId> only_for;  ///< The team as it was when this was said to it; empty for other lines.

    bool is_for(const PersonId& reader) const;
  };

  std::list<Line> recent_;
};

}  // namespace mancala::server
