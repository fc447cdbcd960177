#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "host/archive.hpp"
#include "host/cluster.hpp"
#include "host/shard.hpp"
#include "host/workshop.hpp"
#include "store/store.hpp"

namespace mancala::server {

struct HostSettings {
  std::size_t threads = 1;
  ShardTiming timing;
  Limits limits;
  Retention retention;
  std::string peer_address;  ///< Where other servers on the same store reach this one.
};

/// Runs rooms, each always on the same one of its threads.
class Host {
 public:
  Host(Store& store, HostSettings settings);
  /// Finishes commits, announces them, and tells clients to reconnect.
  ~Host();

  Archive& archive() { return archive_; }
  const Directory& directory() const { return directory_; }
  Workshop& workshop() { return workshop_; }
  const Limits& limits() const { return settings_.limits; }
  /// Null if the store is this server's alone.
  const Cluster* cluster() const { return cluster_ ? &*cluster_ : nullptr; }
  Shard& shard_for(std::string_view code);

 private:
  void wake_timed_rooms();

  HostSettings settings_;
  Archive archive_;
  Directory directory_;
  Workshop workshop_;
  BotPool bots_;
  std::optional<Cluster> cluster_;
  std::vector<std::unique_ptr<Shard>> shards_;
  std::optional<Routine> expiring_;
};

}  // namespace mancala::server
