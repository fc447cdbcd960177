#include "host/host.hpp"

#include <functional>
#include <utility>

namespace mancala::server {

Host::Host(Store& store, HostSettings settings)
    : settings_(std::move(settings)), archive_(store), bots_((settings_.threads + 1) / 2) {
  const Facilities facilities{archive_, directory_, bots_, settings_.limits};
  while (shards_.size() < settings_.threads)
    shards_.push_back(std::make_unique<Shard>(facilities, settings_.timing));

  if (Lease* lease = store.lease()) {
    const auto evict_all = [this] {
      for (const auto& shard : shards_) shard->evict_all();
    };
    cluster_.emplace(*lease, settings_.peer_address, archive_, directory_,
                     Cluster::Hooks{evict_all, [this] { wake_timed_rooms(); }});
  } else {
    wake_timed_rooms();
  }
  expiring_.emplace(std::chrono::minutes(1), [this] { archive_.expire(settings_.retention); });
}

// NOLINTNEXTLINE(bugprone-exception-escape): with no memory left to post a stop, terminating is right.
Host::~Host() {
  expiring_.reset();
  archive_.save_uptime();
  archive_.stop();
  if (cluster_) cluster_->leave();
  for (const auto& shard : shards_) shard->begin_stop();
  workshop_.stop();
  bots_.stop();
  for (const auto& shard : shards_) shard->join();
}

void Host::wake_timed_rooms() {
  archive_.rooms_with_timed_games([this](const Expected<std::vector<std::string>>& codes) {
    if (!codes) return;
    for (const std::string& code : *codes) shard_for(code).wake(code);
  });
}

Shard& Host::shard_for(std::string_view code) {
  return *shards_[std::hash<std::string_view>{}(code) % shards_.size()];
}

}  // namespace mancala::server
