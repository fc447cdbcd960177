#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "db/connection.hpp"
#include "journal/projection.hpp"

namespace mancala::server {

/// Where a room's journal ends. Entries never change, so those before can be read at leisure.
struct JournalEnd {
  RoomId room = 0;
  std::size_t length = 0;
  std::int64_t last = 0;
  Millis time_offset{};
  std::optional<std::string> checkpoint;

  JournalEnd without_checkpoint() const { return {room, length, last, time_offset}; }
};

/// None if there is no such room.
std::optional<JournalEnd> find_journal(db::Connection& store, std::string_view code);

/// Reads a journal's entries, from its end back to a position.
class JournalReader {
 public:
  JournalReader(const JournalEnd& end, std::size_t from)
      : next_(end.last), position_(end.length), from_(from) {}

  /// Returns whether there is more. Throws `RoomDamage`.
  bool read_page(db::Connection& store);
  /// Those that have been read, newest first.
  std::vector<std::string>& entries() { return entries_; }

 private:
  std::int64_t next_;
  std::size_t position_;
  std::size_t from_;
  std::vector<std::string> entries_;
};

/// Brings a room back from its journal, a little at a time, starting from the checkpoint if `end` has one.
/// Its times come out by its owner's uptime.
class RoomReplay {
 public:
  /// Each is optional, and sees the room as an entry has just left it.
  struct Hooks {
    std::function<void(const RoomState&, const Entry&, JournalHead&)> on_entry;
    std::function<void(const RoomState&)> on_game_over;
  };

  explicit RoomReplay(const JournalEnd& end, Hooks hooks = {});

  /// Returns whether it has finished. Throws `RoomDamage`.
  bool advance(db::Connection& store, const MustStop& must_pause);
  void finish(db::Connection& store);

  RoomState& room() { return room_.value(); }
  const JournalHead& head() const { return head_; }

 private:
  Entry apply_next();

  std::optional<RoomState> room_;
  JournalHead head_;
  JournalReader reader_;
  Hooks hooks_;
};

/// Each room's code, oldest first.
void for_each_room(db::Connection& store, const std::function<void(const std::string&)>& visit);

}  // namespace mancala::server
