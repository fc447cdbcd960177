#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "live/deadline_watcher.hpp"
#include "live/shard.hpp"

namespace mancala::server {

/// Runs rooms, each always on the same one of its threads. Safe on any thread.
class Rooms {
 public:
  /// Takes a command to the server that has its room.
  using Forward = std::function<void(const Peer& owner, const std::string& code, Submission)>;

  /// `forward` is empty unless other servers share the store.
  Rooms(RoomServices services, std::size_t threads, ShardTiming timing = {}, Forward forward = {});

  /// Has the room carry out a command, on whichever server has it and whether or not it is in memory. The
  /// reply comes once the change is stored and its members have been told. After `unavailable` it is worth
  /// trying again.
  /// Commands that overlap may be carried out in either order.
  void submit(const std::string& code, Submission submission);
  /// The same, for a room that should be this server's.
  void submit_here(const std::string& code, Submission submission);

  Shard& shard_for(std::string_view code);
  /// Forgets every room, since this server's lease on them has ended.
  void evict_all();

  /// From now on, rooms are woken by their stored deadlines.
  void watch_deadlines();
  /// Announces the commits that have finished, and tells clients to reconnect.
  void stop();

 private:
  Journal& journal_;
  Forward forward_;
  std::vector<std::unique_ptr<Shard>> shards_;
  std::optional<DeadlineWatcher> deadlines_;
};

}  // namespace mancala::server
