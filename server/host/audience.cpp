#include "host/audience.hpp"

#include <utility>

namespace mancala::server {

const Person* Audience::person_on(const Client& client) const {
  const auto found = by_connection_.find(&client);
  return found == by_connection_.end() ? nullptr : &found->second->person;
}

void Audience::add(std::shared_ptr<Client> client, const Person& person, const Room& room) {
  Attendee& attendee = attendees_[person.id];
  attendee.person.id = person.id;
  if (!person.name.empty()) attendee.person.name = person.name;
  attendee.seats = room.seats_of(person.id);
  if (!attendee.seats.empty()) attendee.person = *room.seats()[attendee.seats.front()];

  by_connection_.emplace(client.get(), &attendee);
  attendee.connections.push_back(std::move(client));
}

void Audience::remove(const Client& client) {
  const auto node = by_connection_.extract(&client);
  if (!node) return;

  Attendee& attendee = *node.mapped();
  std::erase_if(attendee.connections, [&](const auto& connection) { return connection.get() == &client; });
  if (attendee.connections.empty()) attendees_.erase(attendees_.find(attendee.person.id));
}

void Audience::rename(const Person& person) {
  attendees_.at(person.id).person = person;
}

void Audience::update_seats(const Room& room) {
  for (auto& [id, attendee] : attendees_) {
    std::vector<int> seats = room.seats_of(id);
    if (seats == attendee.seats) continue;
    attendee.seats = std::move(seats);
    attendee.send(make_frame(seat_message(attendee.seats)));
  }
}

Presence Audience::presence(const Room& room) const {
  Presence presence{.spectators = attendees_.size()};
  for (const auto& person : room.seats()) {
    const auto found = person ? attendees_.find(person->id) : attendees_.end();
    const bool connected = found != attendees_.end();
    const bool is_first_seat = connected && found->second.seats.front() == std::ssize(presence.connected);
    if (is_first_seat) --presence.spectators;
    presence.connected.push_back(connected);
  }
  return presence;
}

void Audience::broadcast(const Frame& frame) const {
  for (const bool to_spectators : {false, true}) {
    for (const auto& [id, attendee] : attendees_) {
      if (attendee.seats.empty() == to_spectators) attendee.send(frame);
    }
  }
}

void Audience::Attendee::send(const Frame& frame) const {
  for (const auto& connection : connections) connection->send(frame);
}

}  // namespace mancala::server
