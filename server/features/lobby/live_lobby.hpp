#pragma once

#include <compare>
#include <cstddef>
#include <map>
#include <mutex>
#include <string>
#include <unordered_map>
#include <vector>

#include "live/room_services.hpp"

namespace mancala::server {

/// The public rooms that have someone in them, most watched first. Safe on any thread.
class LiveLobby final : public LobbyService {
 public:
  void show(const std::string& code, const RoomState& room, std::size_t spectators) override;
  void hide(const std::string& code) override;

  /// The top rows, for another server's `set_peers_rooms`.
  std::string own_rooms() const;
  void set_peers_rooms(const std::vector<std::string>& lists);

  /// The body of `GET /api/live`.
  std::string document() const;

 private:
  enum class Section { Open, Playing };

  struct Rank {
    Section section;
    std::ptrdiff_t fewer_spectators;
    std::string code;

    auto operator<=>(const Rank&) const = default;
  };

  using Rows = std::map<Rank, std::string>;

  static Rows top_of(const Rows& rows);
  void erase_locked(const std::string& code);

  mutable std::mutex mutex_;
  Rows rows_;
  Rows peers_rows_;
  std::unordered_map<std::string, Rank> ranks_;
};

}  // namespace mancala::server
