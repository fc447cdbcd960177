#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "room/admission.hpp"
#include "room/command.hpp"
#include "room/entry.hpp"
#include "room/hosted_game.hpp"
#include "room/person.hpp"
#include "room/standing.hpp"

namespace mancala::server {

enum class Status { Waiting, Playing, Over };

/// The score of the games that the same people have played here in a row. Aborted games do not count.
struct Series {
  std::vector<int> wins;  ///< Of whoever now holds each seat.
  int draws = 0;
  int games = 0;
  std::vector<std::string> records;  ///< The ids of the latest games, oldest first.
};

/// What has become of a fixture, beside its game.
struct Direction {
  std::set<int> arrived;  ///< Seats.
  std::int64_t as_of = 0;
  std::map<int, std::int64_t> extra_time;  ///< Milliseconds, by seat.
  Uptime changed_at;                       ///< Not journalled. Being away during a pause counts for nothing.
};

/// A room is its journal, replayed: only `apply` changes what is stored of it.
struct RoomState {
  /// Throws if the rules core refuses the plan.
  explicit RoomState(const fact::Opened& opened);

  Status status() const;
  std::vector<int> seats_of(const PersonId& person) const;
  bool has_free_seat() const;
  /// A free seat that is reserved for that person.
  std::optional<int> seat_kept_for(const PersonId& person) const;
  /// That, or else the first free seat that is reserved for nobody.
  std::optional<int> seat_open_to(const PersonId& person) const;
  /// Empty unless the room plays a match of sets, and it is decided.
  std::vector<int> match_winners() const;

  GamePlan plan;
  Admission admission;
  HostedGame game;               ///< On the board: a game, a finished one, or the start position of the next.
  std::string latest_record_id;  ///< Of the last game that began, if any has.
  std::vector<std::optional<Person>> seats;
  std::map<int, PersonId> reserved;
  std::map<PersonId, PersonId>
      stand_ins;  ///< For each absent guest whose seats were given away, who has them.
  Direction direction;
  Series series;
  Standing standing;  ///< Kept only while the plan has `sets`.
  Offers offers;
  std::optional<fact::Declined> declined;  ///< The latest refusal, until the game or the offers change.
  int games_on_layout = 0;
  Seq seq = 0;
  std::size_t journal_length = 1;
  Time changed_at;

  // Not journalled: after a restart, bots move at once and judge by the board.
  Uptime next_bot_move;
  std::set<int> bots_expecting_to_win;
  // Nor are these, which only a server that has the room in memory can know.
  Uptime game_changed_at;
  bool clock_awaits_player = false;
};

}  // namespace mancala::server
