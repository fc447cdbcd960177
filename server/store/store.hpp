#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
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

/// Stored as these numbers.
enum class Stage { NeverStarted = 0, Playing = 1, BetweenGames = 2 };

struct GameSummary {
  std::string record_id;
  std::optional<std::string> finished_record;
  std::int64_t changed_at = 0;

  bool operator==(const GameSummary&) const = default;
};

/// What can be looked up about a room without replaying its journal. Dates are in Unix milliseconds.
struct RoomSummary {
  std::optional<std::string> listing;  ///< Its row in the lobby, while it belongs there.
  std::vector<GameSummary> games;      ///< Those that are new or have changed. A finished one never does.
  std::vector<std::string> people;     ///< Those seated, unless their game is over.
  bool timed_game_in_play = false;
  Stage stage = Stage::NeverStarted;
  std::int64_t changed_at = 0;

  bool operator==(const RoomSummary&) const = default;
};

/// New entries at the end of one room's journal. To the store they are only text.
struct Append {
  std::string room;
  std::size_t position = 0;            ///< Of the first entry. Position 0 creates the room.
  std::vector<std::string> entries;    ///< At least one.
  std::optional<RoomSummary> summary;  ///< None if it has not changed.
  std::optional<std::int64_t> uptime;  ///< If the entries mention it, so that it never runs backwards.
  std::int64_t room_time = 0;          ///< For a room copied from another store: where its clocks stood.

  bool operator==(const Append&) const = default;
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

  bool operator==(const Transfer&) const = default;
};

/// Another server on the same store.
struct Peer {
  std::int64_t id = 0;  ///< New each time that it takes a lease.
  std::string address;
  std::string secret;  ///< Shows it that a connection comes from one of its peers.
  std::string live_rooms;
  bool is_overdue = false;  ///< It has missed a renewal, and may be hanging.
};

struct Tenure {
  std::optional<Peer> elsewhere;  ///< The room's owner, unless that is this server.
  std::int64_t time_offset = 0;   ///< The time in the room's journal, less this server's uptime.
};

struct Expiry {
  std::int64_t never_started_before = 0;
  std::int64_t finished_before = 0;  ///< For games, and for rooms that have not played since.
  std::size_t most = 0;              ///< Of each kind, so that moves do not wait long behind it.
};

/// This server's place among those that share a store. Calls block, and are for one thread at a time.
class Lease {
 public:
  virtual ~Lease() = default;

  /// Takes a new lease, under which this server owns no room yet.
  virtual void take(const Peer& self, std::int64_t uptime) = 0;
  /// Extends it, ends those of servers that have stopped renewing, and lists the rest. None if it has
  /// itself been ended: this server's rooms are then no longer its own.
  virtual std::optional<std::vector<Peer>> renew(std::int64_t uptime, const std::string& live_rooms) = 0;
  virtual void give_up(std::int64_t uptime) = 0;
  /// Whether any server has renewed its lease lately.
  virtual bool any_is_live() = 0;
};

/// The journals of all rooms. Calls block, and throw `StoreError` when they fail. One thread may
/// write while one other reads, and a read sees only what is durable.
class Store {
 public:
  virtual ~Store() = default;

  /// Null unless servers can share this store.
  virtual Lease* lease() { return nullptr; }

  // For the writing thread.

  /// Makes the group durable in one transaction, and says of each append whether it was taken. It is
  /// not if its writer had an outdated view: the position is filled, or the room is gone or another's.
  virtual std::vector<bool> commit(std::span<const Append> group) = 0;
  /// Makes all that `writes` does one transaction.
  virtual void write_as_one(const std::function<void()>& writes) = 0;
  virtual void save_uptime(std::int64_t uptime) = 0;
  /// Drops those that have expired, too.
  virtual void put_transfer(const Transfer& transfer, std::int64_t now) = 0;
  /// Gives the sealed token once, unless it has expired.
  virtual std::optional<std::string> take_transfer(std::string_view key, std::int64_t now) = 0;
  /// Returns whether it dropped anything.
  virtual bool expire(const Expiry& expiry) = 0;

  // For the reading thread.

  /// Makes the room this server's, unless another with a lease has it. Call it before appending.
  virtual Tenure claim(std::string_view room, std::int64_t uptime) = 0;
  /// Empty if there is no such room.
  virtual std::vector<std::string> journal(std::string_view room) = 0;
  virtual std::optional<StoredGame> game(std::string_view record_id) = 0;
  virtual LobbyPage lobby(std::optional<std::int64_t> after, std::size_t limit) = 0;
  /// The codes of the rooms that list the person among their `people`, newest first.
  virtual std::vector<std::string> rooms_of(std::string_view person, std::size_t limit) = 0;
  /// Apart from those that a server with a lease is running.
  virtual std::vector<std::string> rooms_with_timed_games() = 0;
  /// Where this server's uptime begins.
  virtual std::int64_t uptime() = 0;
  virtual bool is_empty() = 0;
  /// All that is stored, as of one moment: each room, oldest first, as the append that would create it.
  virtual void read_whole(const std::function<void(Append)>& on_room,
                          const std::function<void(const Transfer&)>& on_transfer) = 0;
};

}  // namespace mancala::server
