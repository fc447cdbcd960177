#include "host/announcer.hpp"

#include <algorithm>
#include <utility>

#include "protocol/documents.hpp"

namespace mancala::server {

void Announcer::start_afresh(const Room& room, Uptime now) {
  snapshot_.reset();
  audience_.follow(room, now);
}

void Announcer::publish(const Room& room, const Outcome& outcome, Uptime now) {
  if (outcome.room_changed) {
    audience_.follow(room, now);
    announce_room(room, now);
  }
  for (const StateUpdate& update : outcome.states) {
    snapshot_.reset();
    listing_is_stale_ = listed_;
    audience_.broadcast(make_frame(state_message(update)));
  }
}

void Announcer::greet(const std::shared_ptr<Client>& client, const Person& who, const std::string& token,
                      const Room& room, const Outcome& outcome, Uptime now) {
  if (outcome.room_changed) audience_.follow(room, now);
  audience_.add(client, who, room, now);
  people_have_changed_ = true;
  client->send(make_frame(welcome_message(token, who.id, room.seats_of(who.id))));

  const Presence presence = audience_.presence(room, now);
  if (outcome.room_changed || presence.seats != announced_.seats) {
    announce_room(room, now);
  } else {
    client->send(make_frame(room_message(code_, room, presence)));
    presence_is_uneven_ |= presence != announced_;
  }

  prepare_to_answer(*client);
  if (outcome.states.empty()) {
    client->send(snapshot(room, now));
  } else {
    snapshot_.reset();
    audience_.broadcast(snapshot(room, now));
    prepare_to_answer(*client);
  }
  chat_.catch_up(*client, who.id, room);
}

void Announcer::see_off(const Client& client, const Room* room, Uptime now) {
  audience_.remove(client, room, now);
  people_have_changed_ = true;
  if (room != nullptr && audience_.presence(*room, now).seats != announced_.seats) announce_room(*room, now);
  if (audience_.empty() && std::exchange(listed_, false)) directory_.erase(code_);
}

void Announcer::catch_up(const Room& room, Uptime now) {
  // With nobody coming or going, only a player's absence can grow into something to tell.
  const bool may_differ = std::exchange(people_have_changed_, false) || someone_is_away_;
  if (presence_is_uneven_ || (may_differ && audience_.presence(room, now) != announced_))
    announce_room(room, now);
  if (listing_is_stale_) update_directory(room);
}

void Announcer::announce_room(const Room& room, Uptime now) {
  announced_ = audience_.presence(room, now);
  presence_is_uneven_ = false;
  someone_is_away_ =
      room.game().control() && !std::ranges::all_of(announced_.seats, &Presence::AtSeat::connected);
  audience_.broadcast(make_frame(room_message(code_, room, announced_)));
  update_directory(room);
}

void Announcer::update_directory(const Room& room) {
  listing_is_stale_ = false;
  const RoomSettings& settings = room.admission().settings;
  const bool can_be_watched = room.status() == Status::Playing && settings.spectators;
  const bool was_listed = listed_;
  listed_ = settings.is_public && !audience_.empty() && (can_be_watched || room.first_free_seat());
  if (listed_) {
    directory_.put(code_, can_be_watched ? Directory::Section::Playing : Directory::Section::Open,
                   announced_.spectators, live_row(code_, room, announced_.spectators));
  } else if (was_listed) {
    directory_.erase(code_);
  }
}

Frame Announcer::snapshot(const Room& room, Uptime now) {
  // A running clock reads differently for each newcomer.
  if (!snapshot_ || room.game().running_clock()) snapshot_ = make_frame(state_message(room.snapshot(now)));
  return snapshot_;
}

}  // namespace mancala::server
