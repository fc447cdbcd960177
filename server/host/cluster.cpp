#include "host/cluster.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>
#include <utility>

#include "core/text.hpp"
#include "host/secrets.hpp"

namespace mancala::server {

Cluster::Cluster(Lease& lease, std::string address, Archive& archive, Directory& directory, Hooks hooks)
    : lease_(lease),
      self_{.address = std::move(address), .secret = new_record_id()},
      archive_(archive),
      directory_(directory),
      hooks_(std::move(hooks)) {
  lease_.take(self_, uptime());
  renewing_.emplace(std::chrono::milliseconds(500), [this] {
    try {
      renew();
    } catch (const StoreError&) {
      // Trying to write makes the archive log the outage, stop the clocks and watch for its end.
      archive_.save_uptime();
    }
  });
}

void Cluster::renew() {
  if (const auto peers = lease_.renew(uptime(), directory_.own_rooms())) return note_peers(*peers);
  spdlog::warn("This server was too long in renewing its lease. It gives up its rooms, and takes a new one.");
  hooks_.on_lease_lost();
  lease_.take(self_, uptime());
  hooks_.on_rooms_orphaned();
}

void Cluster::note_peers(const std::vector<Peer>& peers) {
  std::vector<std::int64_t> ids;
  std::vector<std::string> live_rooms;
  for (const Peer& peer : peers) {
    ids.push_back(peer.id);
    live_rooms.push_back(peer.live_rooms);
  }
  directory_.set_peers_rooms(live_rooms);
  std::ranges::sort(ids);
  // Some of our players may be reaching us through it.
  archive_.hold_clocks_for_a_peer(std::ranges::any_of(peers, &Peer::is_overdue));

  std::unique_lock lock(mutex_);
  const bool one_has_gone = !std::ranges::includes(ids, peers_);
  peers_ = std::move(ids);
  lock.unlock();
  // Now and then too, for a server that came and went between two looks, or was dead before the first.
  constexpr int renewals_between_looks = 10;
  if (one_has_gone || renewals_++ % renewals_between_looks == 0) hooks_.on_rooms_orphaned();
}

void Cluster::leave() {
  renewing_.reset();
  try {
    lease_.give_up(uptime());
  } catch (const StoreError& error) {
    spdlog::warn("Cannot give up the lease, so it will run out instead: {}", quote(error.what()));
  }
}

bool Cluster::has_peer(std::int64_t id) const {
  const std::lock_guard lock(mutex_);
  return std::ranges::binary_search(peers_, id);
}

bool Cluster::is_my_secret(std::string_view secret) const {
  // By their hashes, so that the time taken says nothing of the secret.
  return fingerprint(secret) == fingerprint(self_.secret);
}

}  // namespace mancala::server
