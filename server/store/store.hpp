#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace mancala::server {

class StoreError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// What can be looked up about a room without replaying its journal.
struct RoomSummary {
  std::optional<std::string> listing;          ///< Its row in the lobby, while it belongs there.
  std::optional<std::string> record_id;        ///< Of its latest game.
  std::optional<std::string> finished_record;  ///< That game's record, once it is over.
  std::vector<std::string> people;             ///< Those seated, unless their game is over.
  bool timed_game_in_play = false;
};

/// New entries at the end of one room's journal. To the store they are only text.
struct Append {
  std::string room;
  std::size_t position = 0;            ///< Of the first entry. Position 0 creates the room.
  std::vector<std::string> entries;    ///< At least one.
  std::optional<RoomSummary> summary;  ///< None if it has not changed.
  std::optional<std::int64_t> uptime;  ///< If the entries mention it, so that it never runs backwards.
};

struct StoredGame {
  std::string room;
  std::optional<std::string> finished_record;
};

struct LobbyPage {
  std::vector<std::string> listings;  ///< Newest room first.
  std::optional<std::int64_t> next;   ///< Where the next page begins, if there is one.
};

/// A token on its way to another device, sealed with a code that is not stored.
struct Transfer {
  std::string key;
  std::string sealed_token;
  std::int64_t expires_at = 0;
};

/// The journals of all rooms. Calls block, and throw `StoreError` when they fail. One thread may
/// write while one other reads, and a read sees only what is durable.
class Store {
 public:
  virtual ~Store() = default;

  /// Makes the group durable in one transaction, and says of each append whether it was taken. One
  /// whose position is already filled is not: its writer had an outdated view of the room.
  virtual std::vector<bool> commit(std::span<const Append> group) = 0;

  virtual void save_uptime(std::int64_t uptime) = 0;
  /// Drops those that have expired, too.
  virtual void put_transfer(const Transfer& transfer, std::int64_t now) = 0;
  /// Gives the sealed token once, unless it has expired.
  virtual std::optional<std::string> take_transfer(std::string_view key, std::int64_t now) = 0;

  /// Empty if there is no such room.
  virtual std::vector<std::string> journal(std::string_view room) = 0;
  virtual std::optional<StoredGame> game(std::string_view record_id) = 0;
  virtual LobbyPage lobby(std::optional<std::int64_t> after, std::size_t limit) = 0;
  /// The codes of the rooms that list the person among their `people`, newest first.
  virtual std::vector<std::string> rooms_of(std::string_view person, std::size_t limit) = 0;
  virtual std::vector<std::string> rooms_with_timed_games() = 0;
  virtual std::int64_t uptime() = 0;
};

}  // namespace mancala::server
