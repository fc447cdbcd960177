#include "live/chat.hpp"

#include <algorithm>

#include "core/json_writer.hpp"
#include "room/teams.hpp"

namespace mancala::server {

void Chat::say(const ChatLine& line, const RoomState& room, Members& members) {
  constexpr std::size_t most_recent_lines = 50;
  const Frame frame = make_frame(chat_message(line, false));
  Line& kept = recent_.emplace_back(Line{make_frame(chat_message(line, true)), line.who.id});
  if (line.to_team) {
    for (const int seat : team_of(room.game.match(), line.seat.value())) {
      if (room.seats[seat]) kept.only_for.insert(room.seats[seat]->id);
    }
    for (const PersonId& partner : kept.only_for) members.tell(partner, frame);
  } else if (!line.seat && room.status() == Status::Playing) {
    // Or a spectator could tell a player what to play.
    for (const auto& player : room.seats) kept.hidden_from.push_back(player->id);
    members.broadcast(frame, Members::Reach::Spectators);
  } else {
    members.broadcast(frame);
  }
  if (recent_.size() > most_recent_lines) recent_.pop_front();
}

void Chat::catch_up(Client& client, const PersonId& reader, Members& members) const {
  for (const Line& line : recent_) {
    if (line.is_for(reader)) members.reply(client, line.frame);
  }
}

std::string Chat::transcript(const PersonId& reader) const {
  std::string lines;
  JsonWriter json(lines);
  json.array(recent_, [&](const Line& line) {
    if (line.is_for(reader)) json.raw(*line.frame);
  });
  return lines;
}

void Chat::forget_lines_of(const PersonId& speaker) {
  recent_.remove_if([&](const Line& line) { return line.speaker == speaker; });
}

bool Chat::Line::is_for(const PersonId& reader) const {
  return (only_for.empty() || only_for.contains(reader)) && std::ranges::count(hidden_from, reader) == 0;
}

}  // namespace mancala::server
