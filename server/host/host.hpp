#pragma once

#include <cstddef>
#include <memory>
#include <string_view>
#include <vector>

#include "host/archive.hpp"
#include "host/shard.hpp"
#include "host/workshop.hpp"
#include "store/store.hpp"

namespace mancala::server {

/// Runs rooms, each always on the same one of its threads.
class Host {
 public:
  Host(Store& store, std::size_t threads, ShardTiming timing = {});
  /// Finishes commits, announces them, and tells clients to reconnect.
  ~Host();

  Archive& archive() { return archive_; }
  const Directory& directory() const { return directory_; }
  Workshop& workshop() { return workshop_; }
  Shard& shard_for(std::string_view code);

 private:
  Archive archive_;
  Directory directory_;
  Workshop workshop_;
  BotPool bots_;
  std::vector<std::unique_ptr<Shard>> shards_;
};

}  // namespace mancala::server
