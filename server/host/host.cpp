#include "host/host.hpp"

#include <functional>

namespace mancala::server {

Host::Host(Store& store, std::size_t threads, ShardTiming timing) : archive_(store) {
  while (shards_.size() < threads) shards_.push_back(std::make_unique<Shard>(archive_, timing));
}

// NOLINTNEXTLINE(bugprone-exception-escape): with no memory left to post a stop, terminating is right.
Host::~Host() {
  workshop_.stop();
  archive_.stop();
  for (const auto& shard : shards_) shard->begin_stop();
  for (const auto& shard : shards_) shard->join();
}

Shard& Host::shard_for(std::string_view code) {
  return *shards_[std::hash<std::string_view>{}(code) % shards_.size()];
}

}  // namespace mancala::server
