#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "room/attendance.hpp"
#include "room/state.hpp"
#include "room/views.hpp"

namespace mancala::server {

/// All that a room needs from the outside world.
struct Context {
  Time date;
  Uptime now;
  const Attendance& attendance;
  std::function<std::string()> new_record_id;
  std::function<std::uint64_t()> random_seed;
};

/// What a command did. Nobody may learn of it until `entries` are stored.
struct Outcome {
  std::vector<Entry> entries;
  std::vector<StateUpdate> states;
  bool room_changed = false;  ///< More than the position changed.
};

using Refusal = std::optional<Error>;

/// A decision in the making. The functions that decide can read the room, and change it only by recording
/// facts. Each refuses before it records anything, or not at all.
class Decision {
 public:
  Decision(RoomState& room, const Person& who, const Context& context)
      : room_(room), who_(who), context_(context) {}

  /// As the facts so far have left it.
  const RoomState& room() const { return room_; }
  const Person& who() const { return who_; }
  const Context& context() const { return context_; }

  void record(Fact what);
  /// Apart from `record`, because only playing a move shows whether it is legal and what it does. The mover's
  /// clock is stopped at `made_at`.
  Refusal record_move(fact::Moved moved, Uptime made_at);

  Outcome finish() &&;

 private:
  void note_game_change();

  RoomState& room_;
  const Person& who_;
  const Context& context_;
  Outcome outcome_;
};

}  // namespace mancala::server
