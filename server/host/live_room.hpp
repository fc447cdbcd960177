#pragma once

#include <cstddef>
#include <deque>
#include <memory>
#include <optional>
#include <string>
#include <unordered_map>

#include "host/archive.hpp"
#include "host/audience.hpp"
#include "host/client.hpp"
#include "host/executor.hpp"
#include "host/secrets.hpp"
#include "protocol/requests.hpp"
#include "room/room.hpp"

namespace mancala::server {

inline constexpr std::size_t max_waiting_per_connection = 64;

/// A room in memory, with its connections. Everything here runs on one thread, the executor's.
///
/// Requests are served one at a time, in order: decide, commit, and only then tell. While the store
/// is at work everything else waits, joining and leaving too, so nobody sees what is not yet stored.
class LiveRoom {
 public:
  /// The room is loaded when someone first joins, and need not exist.
  LiveRoom(std::string code, Archive& archive, Executor executor);
  LiveRoom(const LiveRoom&) = delete;
  LiveRoom& operator=(const LiveRoom&) = delete;

  void connect(std::shared_ptr<Client> client);
  void receive(const Client& client, Request request);
  /// Requests that the client has already made are still served.
  void disconnect(const Client& client);

  /// Sends the spectator count, if it has changed. Call it at intervals, to batch the changes.
  void announce_spectators();
  void close_for_restart();
  bool exists() const { return room_.has_value(); }
  bool is_deserted() const { return connections_.empty() && !awaiting_store_; }

 private:
  struct Connection {
    std::shared_ptr<Client> client;
    std::size_t waiting = 0;
  };

  /// A connection's request, or its departure.
  struct Task {
    std::shared_ptr<Client> client;
    std::optional<Request> request;
  };

  /// A command on its way through the store.
  struct Decision {
    std::shared_ptr<Client> client;
    Person who;
    Command command;
    std::optional<std::string> joining_token;
    Outcome outcome;
  };

  void serve_waiting();
  bool needs_room(const Task& task) const;
  void serve(Task task);
  void decide(Decision decision);
  void on_committed(const std::optional<Error>& failure);
  void publish(const Decision& decision);
  void greet(const Decision& decision);
  void see_off(const Client& client);

  void load();
  void on_loaded(Expected<Room> loaded);
  void announce_room();
  const Frame& snapshot();

  std::string code_;
  Archive& archive_;
  Executor executor_;

  std::optional<Room> room_;
  bool awaiting_store_ = false;
  std::optional<Decision> committing_;
  /// After a failed commit, until the room is loaded again: the length that its journal should have.
  std::optional<std::size_t> expected_length_;

  std::unordered_map<const Client*, Connection> connections_;
  std::deque<Task> waiting_;
  Audience audience_;
  Presence announced_;
  bool count_is_uneven_ = false;  ///< A newcomer was told another spectator count than the rest.
  Frame snapshot_;                ///< The `state` for those who join, made once for all of them.
};

}  // namespace mancala::server
