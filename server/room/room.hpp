#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "mancala/error.hpp"
#include "room/command.hpp"
#include "room/entry.hpp"
#include "room/hosted_game.hpp"
#include "room/person.hpp"

namespace mancala::server {

enum class Status { Waiting, Playing, Over };

/// All that a room needs from the outside world to handle a command.
struct Context {
  Time now;
  std::function<std::string()> new_record_id;
};

/// The game at one `seq`, as everyone may see it.
struct StateUpdate {
  Seq seq = 0;
  std::string state_json;
  std::optional<PublicMove> last;
  std::optional<std::vector<std::string>> moves;  ///< Absent when `last` is all that is new.
};

/// What a command did. Nobody may learn of it until `entries` are stored.
struct Outcome {
  std::vector<Entry> entries;
  std::vector<StateUpdate> states;
  bool room_changed = false;  ///< More than the position changed: seats, names or status.
};

/// A room as a state machine, with no I/O and no clock. It is its journal, replayed.
class Room {
 public:
  explicit Room(const fact::Opened& opened);

  /// Throws if the entries are no room's history.
  static Room replay(std::span<const Entry> journal);

  /// Carries a command out, or refuses it and changes nothing. If the outcome's entries cannot be
  /// stored, this room is ahead of its journal and must be discarded.
  Expected<Outcome> handle(const Person& who, const Command& what, const Context& context);

  Status status() const;
  bool is_public() const { return is_public_; }
  const PersonId& host() const { return host_; }
  const std::vector<std::optional<Person>>& seats() const { return seats_; }
  std::vector<int> seats_of(const PersonId& person) const;
  /// The game being played, or else the last one, or else the start position of the first.
  const HostedGame& game() const { return game_; }
  /// The present state with the whole game so far.
  StateUpdate snapshot() const;
  std::size_t journal_length() const { return journal_length_; }

 private:
  struct Step {
    const Person& who;
    const Context& context;
    Outcome outcome;
  };
  using Refusal = std::optional<Error>;

  // Deciding, in room_commands.cpp. Each refuses before it records anything, or not at all.
  Refusal decide(const command::Enter& enter, Step& step);
  Refusal decide(const command::Sit& sit, Step& step);
  Refusal decide(const command::Stand& stand, Step& step);
  Refusal decide(const command::Rename& rename, Step& step);
  Refusal decide(const command::Play& play, Step& step);
  Refusal decide(const command::Resign& resign, Step& step);
  void play_out_resigned_seats(Step& step);
  std::optional<int> first_free_seat() const;
  Expected<std::vector<int>> held_seats(const Person& who, std::optional<int> only) const;
  Refusal unless_playing() const;

  // Changing, in room.cpp.
  void record(Fact what, Step& step);
  Refusal record_move(fact::Moved moved, Step& step);
  void apply(const Fact& what);

  Record setup_;
  bool is_public_;
  PersonId host_;
  HostedGame game_;
  std::vector<std::optional<Person>> seats_;
  Seq seq_ = 0;
  std::size_t journal_length_ = 1;
};

}  // namespace mancala::server
