#pragma once

#include <array>
#include <atomic>
#include <mutex>

#include "util/periodic.hpp"
#include "util/time.hpp"

namespace mancala::server {

/// Tells the `Uptime`, which stands still while anything may keep people from moving. Each such thing says in
/// advance how long it vouches for, so the clock also stops for one that hangs. Safe on any thread, and
/// reading takes no lock.
class GameClock {
 public:
  enum class Guarantor {
    Process,  ///< It may be frozen.
    Journal,  ///< A commit may fail, or be slow.
    Lease,    ///< It may not be renewed.
    Peers,    ///< Some of our players may be reaching us through one that hangs.
  };

  /// Goes on from where the last server stopped.
  explicit GameClock(Uptime stored);

  Uptime now() const;

  /// When players last had to reconnect: this server started, or a peer left.
  struct Outage {
    Uptime at;
    Time date;
  };
  Outage latest_outage() const;
  void note_outage();

  void run_freely(Guarantor guarantor) { stop_at(guarantor, SteadyClock::time_point::max()); }
  void run_for(Guarantor guarantor, Millis time) { stop_at(guarantor, SteadyClock::now() + time); }
  void hold(Guarantor guarantor) { run_for(guarantor, {}); }

 private:
  void stop_at(Guarantor guarantor, SteadyClock::time_point moment);

  mutable std::mutex mutex_;
  Outage outage_;
  std::array<SteadyClock::time_point, 4> stops_;
  std::atomic<SteadyClock::time_point> zero_;  // When the uptime was zero, had the clock never stopped.
  std::atomic<SteadyClock::duration> ceiling_ = SteadyClock::duration::max();
  Periodic heartbeat_;
};

}  // namespace mancala::server
