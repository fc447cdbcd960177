#include "cluster/cluster.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>
#include <utility>

#include "core/text.hpp"
#include "util/secrets.hpp"

namespace mancala::server {
namespace {

constexpr Millis between_renewals{500};
/// After so long with no renewal the database is away or hanging, and nobody can load a room or move.
constexpr Millis trust_in_a_renewal{1250};
/// For a server that came and went between two renewals, or was dead before the first.
constexpr std::chrono::seconds between_adoptions{5};
constexpr std::size_t most_adopted_at_once = 1000;

}  // namespace

Cluster::Cluster(Journal& journal, std::string address, Hooks hooks)
    : journal_(journal),
      lease_(journal.database),
      self_{.address = std::move(address), .secret = new_record_id()},
      hooks_(std::move(hooks)) {
  journal_.server = lease_.take(self_, journal_.clock.now());
  renewing_.emplace(between_renewals, [this, is_failing = false](const std::stop_token&) mutable {
    try {
      renew();
      is_failing = false;
    } catch (const StoreError& error) {
      if (!std::exchange(is_failing, true))
        spdlog::warn("Cannot renew the lease: {}", on_one_line(error.what()));
      journal_.committer.probe();
    }
  });
}

void Cluster::renew() {
  GameClock& clock = journal_.clock;
  const auto peers = lease_.renew(clock.now(), hooks_.own_live_rooms());
  if (!peers) {
    spdlog::warn(
        "This server was too long in renewing its lease. It gives up its rooms, and takes a new one.");
    hooks_.on_lease_lost();
    journal_.server = lease_.take(self_, clock.now());
  }
  clock.run_for(GameClock::Guarantor::Lease, trust_in_a_renewal);

  const bool one_has_gone = !peers || note_peers(*peers);
  if (one_has_gone) clock.note_outage();
  if (!one_has_gone && SteadyClock::now() < next_adoption_) return;
  const bool may_be_more = lease_.adopt_rooms(clock.now(), most_adopted_at_once) > 0;
  // Their time has only now begun to run again.
  if (may_be_more) clock.note_outage();
  next_adoption_ = SteadyClock::now() + (may_be_more ? Millis() : between_adoptions);
}

bool Cluster::note_peers(const std::vector<Peer>& peers) {
  std::vector<ServerId> ids;
  std::vector<std::string> live_rooms;
  for (const Peer& peer : peers) {
    ids.push_back(peer.id);
    live_rooms.push_back(peer.live_rooms);
  }
  hooks_.on_peers_live_rooms(live_rooms);
  std::ranges::sort(ids);
  constexpr auto by_peers = GameClock::Guarantor::Peers;
  std::ranges::any_of(peers, &Peer::is_overdue) ? journal_.clock.hold(by_peers)
                                                : journal_.clock.run_freely(by_peers);

  const std::lock_guard lock(mutex_);
  const bool one_has_gone = !std::ranges::includes(ids, peers_);
  peers_ = std::move(ids);
  return one_has_gone;
}

void Cluster::leave() {
  renewing_.reset();
  try {
    lease_.give_up(journal_.clock.now());
  } catch (const StoreError& error) {
    spdlog::warn("Cannot give up the lease, so it will run out instead: {}", on_one_line(error.what()));
  }
}

bool Cluster::has_peer(ServerId id) const {
  const std::lock_guard lock(mutex_);
  return std::ranges::binary_search(peers_, id);
}

bool Cluster::is_my_secret(std::string_view secret) const {
  // By their hashes, so that the time taken says nothing of the secret.
  return fingerprint(secret) == fingerprint(self_.secret);
}

}  // namespace mancala::server
