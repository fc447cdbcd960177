#pragma once

#include <cstddef>
#include <list>
#include <memory>
#include <optional>
#include <string>
#include <unordered_map>

#include "host/alarm.hpp"
#include "host/announcer.hpp"
#include "host/client.hpp"
#include "host/executor.hpp"
#include "host/facilities.hpp"
#include "host/token_bucket.hpp"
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
  LiveRoom(std::string code, Facilities facilities, const Executor& executor);
  LiveRoom(const LiveRoom&) = delete;
  LiveRoom& operator=(const LiveRoom&) = delete;

  void connect(std::shared_ptr<Client> client);
  void receive(const Client& client, Request request);
  /// Requests that the client has already made are still served.
  void disconnect(const Client& client);
  /// Loads the room with nobody there, in case a flag is due to fall in it.
  void wake();

  /// Call it at intervals. It sends what is batched, and tries again what the store refused.
  void sweep();
  void close_for_restart();
  /// Another server may have the room by now: forgets it, and tells its clients to reconnect.
  void evict();
  bool exists() const { return room_.has_value(); }
  bool has_running_clock() const { return clock_is_running_; }
  bool is_deserted() const {
    return connections_.empty() && !awaiting_store_ && !clock_is_running_ && !alarm_.busy() && !thinking_ &&
           !announcer_.audience().crowd().busy();
  }

 private:
  struct Connection {
    std::shared_ptr<Client> client;
    Uptime since;
    std::size_t waiting = 0;
  };

  /// A connection's request, or its departure.
  struct Task {
    std::shared_ptr<Client> client;
    std::optional<Request> request;
    Uptime received;  ///< Waiting for the store costs a player no time.
    SteadyClock::time_point arrived = SteadyClock::now();
  };

  /// A change on its way through the store.
  struct Decision {
    std::shared_ptr<Client> client;  ///< Null if the room acted by itself.
    Person who;
    std::optional<std::string> joining_token;
    std::optional<std::string> new_name;
    Outcome outcome;
    std::optional<SteadyClock::time_point> arrived;
  };

  Uptime now() const { return facilities_.archive.uptime(); }
  Context context_at(Uptime moment) const;

  void serve_waiting();
  bool tick_if_due();
  /// Returns when the bot's move may be played, if it has one and must wait.
  std::optional<Uptime> drive_bots();
  bool needs_room(const Task& task) const;
  void serve(Task task);
  void join(const Task& task, Join& join);
  void chat(Client& client, const Person& who, std::string text);
  void decide(Decision decision, const Command& command, Uptime moment);
  void commit(Decision decision);
  void on_committed(const std::optional<Error>& failure);
  void publish(const Decision& decision);

  void load();
  void on_loaded(Expected<HeldRoom> loaded);
  void refuse(Client& client, const Error& error);
  void close_connections();
  void close_lingering_strangers();
  void refuse_waiting(const Error& error);

  std::string code_;
  Facilities facilities_;
  Executor executor_;
  Announcer announcer_;
  Alarm alarm_;

  std::optional<Room> room_;
  Millis time_offset_{};
  bool evicted_ = false;  ///< While the store was at work, so that the rest waits for its answer.
  TokenBucket crowd_chat_;
  bool awaiting_store_ = false;
  std::unique_ptr<Decision> committing_;
  /// After a failed commit, until the room is loaded again: the length that its journal should have.
  std::optional<std::size_t> expected_length_;
  bool clock_is_running_ = false;  ///< Or may be, for all that we know.
  bool resting_ = false;           ///< The room does nothing unasked, since the store has just failed.

  bool thinking_ = false;
  std::optional<BotMove> bot_move_;  ///< The latest thought, which the game may have left behind.

  std::unordered_map<const Client*, Connection> connections_;
  std::list<Task> waiting_;  // A deque would cost an idle room half a kilobyte.
};

}  // namespace mancala::server
