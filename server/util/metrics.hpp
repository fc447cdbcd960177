#pragma once

#include <array>
#include <atomic>
#include <chrono>
#include <cstdint>
#include <map>
#include <mutex>
#include <string>
#include <string_view>

namespace mancala::server {

class Histogram {
 public:
  void observe(std::chrono::nanoseconds time);
  void append_to(std::string& text, std::string_view name, std::string_view help) const;

 private:
  static constexpr auto bounds =
      std::to_array({0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1.0, 5.0});

  std::array<std::atomic<std::uint64_t>, bounds.size() + 1> counts_{};
  std::atomic<std::int64_t> nanoseconds_ = 0;
};

/// What `/metrics` reports. Safe on any thread.
class Metrics {
 public:
  std::atomic<std::int64_t> connections = 0;
  std::atomic<std::int64_t> relays = 0;
  std::atomic<std::int64_t> rooms = 0;
  std::atomic<std::int64_t> bots_waiting = 0;
  std::atomic<std::int64_t> store_failing = 0;
  std::atomic<std::int64_t> moves = 0;
  std::atomic<std::int64_t> entries_replayed = 0;
  Histogram commit_time;
  Histogram move_time;

  /// `code` must be one of our own words, never anyone's text.
  void count_refusal(const std::string& code);
  /// In Prometheus's text format.
  std::string text() const;

 private:
  mutable std::mutex mutex_;
  std::map<std::string, std::uint64_t> refusals_;
};

/// One for the process, like its log.
Metrics& metrics();

}  // namespace mancala::server
