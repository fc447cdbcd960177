#pragma once

#include <chrono>
#include <memory>
#include <string>
#include <thread>
#include <unordered_map>

#include "host/executor.hpp"
#include "host/live_room.hpp"

namespace mancala::server {

struct ShardTiming {
  std::chrono::milliseconds sweep_interval = std::chrono::seconds(1);
  /// How long a deserted room stays in memory, for the sake of a page that is reloading.
  std::chrono::milliseconds linger = std::chrono::seconds(30);
};

/// One thread, and the rooms and sockets that live on it.
class Shard {
 public:
  Shard(Facilities facilities, ShardTiming timing);
  ~Shard();

  Executor executor() { return io_.get_executor(); }

  /// Connects a client to a room, which then lives at least until the client disconnects. Call it
  /// on this shard's thread.
  LiveRoom& connect(const std::string& code, std::shared_ptr<Client> client);

  /// Loads a room that nobody may come to, so that its flag can fall. Call it on any thread.
  void wake(std::string code);

  /// Forgets every room, since this server's lease on them has ended. Call it on any thread.
  void evict_all();

  /// Tells clients to reconnect. The thread ends when they have gone, or after a moment.
  void begin_stop();
  void join();

 private:
  struct Resident {
    std::unique_ptr<LiveRoom> room;
    SteadyClock::time_point last_used;
  };

  LiveRoom& resident(const std::string& code);
  void run();
  void sweep();
  /// Returns whether it should stay in memory.
  bool sweep_room(Resident& item);

  Facilities facilities_;
  ShardTiming timing_;
  asio::io_context io_{1};
  Timer sweep_timer_{io_.get_executor()};
  std::unordered_map<std::string, Resident> rooms_;
  std::size_t parts_ = 1;
  std::size_t next_part_ = 0;
  bool clocks_are_running_ = false;
  bool stopping_ = false;
  std::thread thread_;
};

}  // namespace mancala::server
