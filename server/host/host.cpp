#include "host/host.hpp"

#include <functional>

namespace mancala::server {

Host::Host(Store& store, std::size_t threads, ShardTiming timing)
    : archive_(store), bots_((threads + 1) / 2) {
  const std::vector<std::string> timed_rooms = store.rooms_with_timed_games();
  const Facilities facilities{archive_, directory_, bots_};
  while (shards_.size() < threads) shards_.push_back(std::make_unique<Shard>(facilities, timing));
  for (const std::string& code : timed_rooms) shard_for(code).wake(code);
}

// NOLINTNEXTLINE(bugprone-exception-escape): with no memory left to post a stop, terminating is right.
Host::~Host() {
  workshop_.stop();
  bots_.stop();
  archive_.save_uptime();
  archive_.stop();
  for (const auto& shard : shards_) shard->begin_stop();
  for (const auto& shard : shards_) shard->join();
}

Shard& Host::shard_for(std::string_view code) {
  return *shards_[std::hash<std::string_view>{}(code) % shards_.size()];
}

}  // namespace mancala::server
