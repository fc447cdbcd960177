#pragma once

#include <memory>
#include <unordered_map>
#include <vector>

#include "host/client.hpp"
#include "protocol/messages.hpp"
#include "room/room.hpp"

namespace mancala::server {

/// The people who have joined a room, each with all of their connections.
class Audience {
 public:
  /// The person on that connection, or null if it has not joined.
  const Person* person_on(const Client& client) const;

  /// An empty name leaves the person the one that they have.
  void add(std::shared_ptr<Client> client, const Person& person, const Room& room);
  void remove(const Client& client);
  void rename(const Person& person);

  /// Tells each person whose seats have changed.
  void update_seats(const Room& room);
  Presence presence(const Room& room) const;

  /// Players come first, so that a crowd does not delay them.
  void broadcast(const Frame& frame) const;

 private:
  struct Attendee {
    Person person;
    std::vector<int> seats;
    std::vector<std::shared_ptr<Client>> connections;

    void send(const Frame& frame) const;
  };

  std::unordered_map<PersonId, Attendee> attendees_;
  std::unordered_map<const Client*, Attendee*> by_connection_;
};

}  // namespace mancala::server
