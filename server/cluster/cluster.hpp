#pragma once

#include <functional>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cluster/lease.hpp"
#include "journal/journal.hpp"
#include "util/periodic.hpp"

namespace mancala::server {

/// Keeps this server's lease on a shared store, knows who else has one, and adopts the rooms of those that
/// are gone. Safe on any thread.
class Cluster {
 public:
  /// They run on the cluster's own thread.
  struct Hooks {
    std::function<void()> on_lease_lost;
    std::function<std::string()> own_live_rooms;
    std::function<void(const std::vector<std::string>&)> on_peers_live_rooms;
  };

  /// Takes a lease, or throws. Peers will connect to `address`.
  Cluster(Journal& journal, std::string address, Hooks hooks);

  /// Ends the lease, so that others can take the rooms at once. Commits must have stopped.
  void leave();
  bool has_peer(ServerId id) const;
  bool is_my_secret(std::string_view secret) const;

 private:
  void renew();
  /// Returns whether one has gone.
  bool note_peers(const std::vector<Peer>& peers);

  Journal& journal_;
  Lease lease_;
  Peer self_;
  Hooks hooks_;
  mutable std::mutex mutex_;
  std::vector<ServerId> peers_;
  SteadyClock::time_point next_adoption_;
  std::optional<Periodic> renewing_;
};

}  // namespace mancala::server
