#include "host/audience.hpp"

#include <utility>

namespace mancala::server {

const Person* Audience::person_on(const Client& client) const {
  const auto found = by_connection_.find(&client);
  return found == by_connection_.end() ? nullptr : &found->second->person;
}

std::size_t Audience::connections_of(const PersonId& person) const {
  const auto found = attendees_.find(person);
  return found == attendees_.end() ? 0 : found->second.connections.size();
}

void Audience::add(std::shared_ptr<Client> client, const Person& person, const Room& room, Uptime now) {
  Attendee& attendee = attendees_[person.id];
  attendee.person.id = person.id;
  if (!person.name.empty()) attendee.person.name = person.name;
  attendee.seats = room.seats_of(person.id);
  if (!attendee.seats.empty()) attendee.person = *room.seats()[attendee.seats.front()];

  by_connection_.emplace(client.get(), &attendee);
  enlist(*client, attendee);
  attendee.connections.push_back(std::move(client));
  attendance_.arrive(person.id, now);
}

void Audience::remove(const Client& client, const Room* room, Uptime now) {
  const auto node = by_connection_.extract(&client);
  if (!node) return;

  delist(client);
  Attendee& attendee = *node.mapped();
  std::erase_if(attendee.connections, [&](const auto& connection) { return connection.get() == &client; });
  if (!attendee.connections.empty()) return;
  attendance_.leave(attendee.person.id, now);
  attendees_.erase(attendees_.find(attendee.person.id));
  if (room == nullptr) return;
  attendance_.forget_absences_unless(
      [&](const PersonId& id) { return id == room->admission().host || !room->seats_of(id).empty(); });
}

void Audience::rename(const Person& person) {
  attendees_.at(person.id).person = person;
}

void Audience::follow(const Room& room, Uptime now) {
  std::vector<std::pair<std::shared_ptr<Client>, Error>> turned_out;
  for (auto& [id, attendee] : attendees_) {
    if (std::vector<int> seats = room.seats_of(id); seats != attendee.seats) {
      attendee.seats = std::move(seats);
      for (const auto& client : attendee.connections) {
        delist(*client);
        client->send(make_frame(seat_message(attendee.seats)));
        enlist(*client, attendee);
      }
    }
    if (const auto refusal = room.unless_admitted(id)) {
      for (const auto& client : attendee.connections) turned_out.emplace_back(client, *refusal);
    }
  }
  for (const auto& [client, refusal] : turned_out) {
    remove(*client, &room, now);
    client->refuse(refusal);
  }
}

Presence Audience::presence(const Room& room, Uptime now) const {
  Presence presence{.spectators = attendees_.size()};
  for (int seat = 0; seat < std::ssize(room.seats()); ++seat) {
    const auto& person = room.seats()[seat];
    const auto found = person ? attendees_.find(person->id) : attendees_.end();
    const bool connected = found != attendees_.end();
    if (connected && found->second.seats.front() == seat) --presence.spectators;
    presence.seats.push_back({connected, room.can_be_claimed(seat, attendance_, now)});
  }
  for (const Attendance::Visit& visit : attendance_.visits()) {
    if (presence.watchers.size() == max_named_watchers) break;
    const Attendee& attendee = attendees_.at(visit.id);
    if (attendee.seats.empty()) presence.watchers.push_back(attendee.person);
  }
  return presence;
}

void Audience::broadcast(const Frame& frame, Reach reach) {
  if (reach == Reach::All) {
    for (Client* player : players_) player->send(frame);
  }
  crowd_.broadcast(frame);
}

void Audience::enlist(Client& client, const Attendee& attendee) {
  if (attendee.seats.empty()) return crowd_.add(client);
  players_.push_back(&client);
}

void Audience::delist(const Client& client) {
  crowd_.remove(client);
  std::erase(players_, &client);
}

}  // namespace mancala::server
