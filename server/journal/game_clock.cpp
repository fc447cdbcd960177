#include "journal/game_clock.hpp"

#include <algorithm>

namespace mancala::server {
namespace {

constexpr Millis heartbeat_interval{250};
constexpr Millis longest_unnoticed_freeze{1000};
constexpr auto never = SteadyClock::time_point::max();

}  // namespace

GameClock::GameClock(Uptime stored)
    : outage_{stored, current_time()},
      stops_{never, never, never, never},
      zero_(SteadyClock::now() - stored.time_since_epoch()),
      heartbeat_(heartbeat_interval,
                 [this](const std::stop_token&) { run_for(Guarantor::Process, longest_unnoticed_freeze); }) {}

Uptime GameClock::now() const {
  // In this order, and written in the other: a raised ceiling with the old zero would count the stop.
  const SteadyClock::duration ceiling = ceiling_;
  const SteadyClock::time_point zero = zero_;
  return Uptime(std::chrono::duration_cast<Millis>(std::min(SteadyClock::now() - zero, ceiling)));
}

GameClock::Outage GameClock::latest_outage() const {
  const std::lock_guard lock(mutex_);
  return outage_;
}

void GameClock::note_outage() {
  const std::lock_guard lock(mutex_);
  outage_ = {now(), current_time()};
}

void GameClock::stop_at(Guarantor guarantor, SteadyClock::time_point moment) {
  const std::lock_guard lock(mutex_);
  stops_.at(static_cast<std::size_t>(guarantor)) = moment;
  const SteadyClock::time_point now = SteadyClock::now();
  const SteadyClock::duration reading = std::min(now - zero_.load(), ceiling_.load());
  const SteadyClock::time_point stop = std::max(std::ranges::min(stops_), now);
  zero_ = now - reading;
  ceiling_ = stop == never ? SteadyClock::duration::max() : reading + (stop - now);
}

}  // namespace mancala::server
