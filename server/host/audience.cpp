#include "host/audience.hpp"

#include <utility>

namespace mancala::server {

const Person* Audience::person_on(const Client& client) const {
  const auto found = by_connection_.find(&client);
  return found == by_connection_.end() ? nullptr : &found->second->person;
}

void Audience::add(std::shared_ptr<Client> client, const Person& person, const Room& room, Uptime now) {
  Attendee& attendee = attendees_[person.id];
  attendee.person.id = person.id;
  if (!person.name.empty()) attendee.person.name = person.name;
  attendee.seats = room.seats_of(person.id);
  if (!attendee.seats.empty()) attendee.person = *room.seats()[attendee.seats.front()];

  by_connection_.emplace(client.get(), &attendee);
  attendee.connections.push_back(std::move(client));
  attendance_.arrive(person.id, now);
}

void Audience::remove(const Client& client, const Room* room, Uptime now) {
  const auto node = by_connection_.extract(&client);
  if (!node) return;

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
  std::vector<std::shared_ptr<Client>> turned_out;
  for (auto& [id, attendee] : attendees_) {
    if (std::vector<int> seats = room.seats_of(id); seats != attendee.seats) {
      attendee.seats = std::move(seats);
      attendee.send(make_frame(seat_message(attendee.seats)));
    }
    if (const auto refusal = room.unless_admitted(id)) {
      attendee.send(make_frame(error_message(*refusal)));
      turned_out.insert(turned_out.end(), attendee.connections.begin(), attendee.connections.end());
    }
  }
  for (const auto& client : turned_out) remove(*client, &room, now);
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

void Audience::broadcast(const Frame& frame, Reach reach) const {
  for (const bool to_spectators : {false, true}) {
    if (!to_spectators && reach == Reach::Spectators) continue;
    for (const auto& [id, attendee] : attendees_) {
      if (attendee.seats.empty() == to_spectators) attendee.send(frame);
    }
  }
}

void Audience::Attendee::send(const Frame& frame) const {
  for (const auto& connection : connections) connection->send(frame);
}

}  // namespace mancala::server
