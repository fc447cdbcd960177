#pragma once

#include <cstddef>
#include <memory>
#include <unordered_map>
#include <vector>

#include "live/client.hpp"
#include "util/executor.hpp"
#include "util/lifetime.hpp"

namespace mancala::server {

/// A room's spectators. They are written to a few at a time, between other work, so that however many
/// there are they delay no player. One who is several messages behind gets them in a single write.
class SpectatorFanout {
 public:
  static constexpr std::size_t slice = 32;

  explicit SpectatorFanout(const Executor& executor) : executor_(executor) {}
  SpectatorFanout(const SpectatorFanout&) = delete;
  SpectatorFanout& operator=(const SpectatorFanout&) = delete;

  std::size_t size() const { return members_.size(); }

  /// The client must stay alive until it is removed. It gets only what is broadcast from now on.
  void add(Client& client);
  void remove(const Client& client);
  void broadcast(const Frame& frame);
  /// Sends what is due to it, if it is a spectator.
  void catch_up(const Client& client);

 private:
  struct Member {
    Client* client;
    std::size_t received;  ///< Of all that was ever broadcast.
  };

  std::size_t broadcast_count() const { return forgotten_ + backlog_.size(); }
  void catch_up(Member& member);
  void serve_slice();

  Executor executor_;
  std::vector<Member> members_;
  std::unordered_map<const Client*, std::size_t> places_;
  std::vector<Frame> backlog_;
  std::size_t forgotten_ = 0;
  std::size_t next_member_ = 0;
  std::size_t covered_by_round_ = 0;  ///< What all will have received once this round of the members ends.
  bool posted_ = false;
  Lifetime lifetime_;
};

}  // namespace mancala::server
