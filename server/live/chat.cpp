#include "live/chat.hpp"

#include <algorithm>

namespace mancala::server {

void Chat::say(const ChatLine& line, const RoomState& room, Members& members) {
  constexpr std::size_t most_recent_lines = 50;
  // Or a spectator could tell a player what to play.
  const bool hidden = !line.seat && room.status() == Status::Playing;
  members.broadcast(make_frame(chat_message(line, false)),
                    hidden ? Members::Reach::Spectators : Members::Reach::All);

  Line& kept = recent_.emplace_back(Line{make_frame(chat_message(line, true))});
  for (const auto& player : room.seats) {
    if (hidden) kept.hidden_from.push_back(player->id);
  }
  if (recent_.size() > most_recent_lines) recent_.pop_front();
}

void Chat::catch_up(Client& client, const PersonId& reader, Members& members) const {
  for (const Line& line : recent_) {
    if (std::ranges::count(line.hidden_from, reader) == 0) members.reply(client, line.frame);
  }
}

}  // namespace mancala::server
