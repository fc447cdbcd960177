#pragma once

#include <cstdint>
#include <functional>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "host/archive.hpp"
#include "host/directory.hpp"
#include "host/routine.hpp"
#include "store/store.hpp"

namespace mancala::server {

/// Keeps this server's lease on a shared store, and knows who else has one. Safe on any thread.
class Cluster {
 public:
  /// They run on the cluster's own thread.
  struct Hooks {
    std::function<void()> on_lease_lost;
    std::function<void()> on_rooms_orphaned;
  };

  /// Takes a lease, or throws. Peers will connect to `address`.
  Cluster(Lease& lease, std::string address, Archive& archive, Directory& directory, Hooks hooks);

  /// Ends the lease, so that others can take the rooms at once. Commits must have stopped.
  void leave();
  bool has_peer(std::int64_t id) const;
  bool is_my_secret(std::string_view secret) const;

 private:
  void renew();
  void note_peers(const std::vector<Peer>& peers);
  std::int64_t uptime() const { return archive_.uptime().time_since_epoch().count(); }

  Lease& lease_;
  Peer self_;
  Archive& archive_;
  Directory& directory_;
  Hooks hooks_;
  mutable std::mutex mutex_;
  std::vector<std::int64_t> peers_;
  int renewals_ = 0;
  std::optional<Routine> renewing_;
};

}  // namespace mancala::server
