#pragma once

#include <memory>
#include <unordered_map>
#include <vector>

#include "host/client.hpp"
#include "host/crowd.hpp"
#include "protocol/messages.hpp"
#include "room/room.hpp"

namespace mancala::server {

/// The people who have joined a room, each with all of their connections.
class Audience {
 public:
  enum class Reach { All, Spectators };

  Audience(const Executor& executor, Uptime now) : attendance_(now), crowd_(executor) {}

  /// The person on that connection, or null if it has not joined.
  const Person* person_on(const Client& client) const;
  const Attendance& attendance() const { return attendance_; }
  bool empty() const { return attendees_.empty(); }
  std::size_t connections() const { return by_connection_.size(); }
  std::size_t connections_of(const PersonId& person) const;
  Crowd& crowd() { return crowd_; }
  const Crowd& crowd() const { return crowd_; }

  /// An empty name leaves the person the one that they have.
  void add(std::shared_ptr<Client> client, const Person& person, const Room& room, Uptime now);
  /// `room` is null while it is not loaded.
  void remove(const Client& client, const Room* room, Uptime now);
  void rename(const Person& person);

  /// Tells each person whose seats have changed, and turns out those whom the room no longer admits.
  void follow(const Room& room, Uptime now);
  Presence presence(const Room& room, Uptime now) const;

  /// Players come first, so that a crowd does not delay them.
  void broadcast(const Frame& frame, Reach reach = Reach::All);

 private:
  struct Attendee {
    Person person;
    std::vector<int> seats;
    std::vector<std::shared_ptr<Client>> connections;
  };

  void enlist(Client& client, const Attendee& attendee);
  void delist(const Client& client);

  std::unordered_map<PersonId, Attendee> attendees_;
  std::unordered_map<const Client*, Attendee*> by_connection_;
  Attendance attendance_;
  std::vector<Client*> players_;
  Crowd crowd_;
};

}  // namespace mancala::server
