#include "live/chat.hpp"

#include <utility>

namespace mancala::server {

void Chat::say(const ChatLine& line, const RoomState& room, Members& members) {
  constexpr std::size_t most_recent_lines = 50;
  // Or a spectator could tell a player what to play.
  const bool hidden = !line.seat && room.status() == Status::Playing;
  members.broadcast(make_frame(chat_message(line, false)),
                    hidden ? Members::Reach::Spectators : Members::Reach::All);

  recent_.push_back({make_frame(chat_message(line, true)), hidden ? room.game.record_id() : ""});
  if (recent_.size() > most_recent_lines) recent_.pop_front();
}

void Chat::catch_up(Client& client, const PersonId& reader, const RoomState& room, Members& members) const {
  const bool is_playing = room.status() == Status::Playing && !room.seats_of(reader).empty();
  for (const Line& line : recent_) {
    if (!is_playing || line.hidden_during != room.game.record_id()) members.reply(client, line.frame);
  }
}

}  // namespace mancala::server
