#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "features/tournaments/pairing/contender.hpp"
#include "features/tournaments/settings.hpp"
#include "room/person.hpp"

// A tournament as plain values. Enumerations are stored as their numbers, and `Time()` stands for none.
namespace mancala::server::tournament {

enum class Phase { Waiting = 0, Playing = 1, Over = 2 };
enum class EntryStatus { Pending = 0, Active = 1, Resting = 2, Paused = 3, Withdrawn = 4, Removed = 5 };
enum class How { Undecided = 0, Played = 1, Forfeit = 2, Bye = 3, Entered = 4, Cancelled = 5 };

/// Everything else knows an entrant by their place in the list, which survives a guest's signing in.
struct Entrant {
  Person person;
  EntryStatus status = EntryStatus::Active;
  int rating = 0;  ///< On entering, for the seeding.
  bool is_offline = false;
  bool is_admitted = false;
  int back_after =
      0;  ///< How many pairings there were when they last came in. Earlier absences are forgiven.
  std::string skeleton;  ///< Of the name, which no other entrant's has. It is not stored.
};

/// How one game came out. Each list of seats or of values goes by seat.
struct Verdict {
  How how = How::Undecided;
  Time at;
  std::vector<int> winners;
  std::vector<int> points;
  std::vector<int> scores;
  std::vector<int> absent;
};

/// One game of a board. A pairing of two games is two of these.
struct Pairing {
  int round = 0;
  int board = 0;
  int game = 1;
  bool is_tie_break = false;
  Board players;
  std::string room;  ///< Empty if none is needed.
  std::string record;
  std::vector<std::int64_t> extra_time;  ///< Milliseconds.
  Verdict ruled;                         ///< By the organiser, or for want of a game. It overrides the other.
  Verdict played;                        ///< In the room. Only the outbox's consumer writes it.

  const Verdict& verdict() const { return ruled.how != How::Undecided ? ruled : played; }
  bool is_decided() const { return verdict().how != How::Undecided; }
};

struct Progress {
  Phase phase = Phase::Waiting;
  int round = 0;
  int rounds = 0;  ///< Zero until it is known, and in an arena.
  Time created_at;
  Time paused_at;
  Time next_round_at;
  Time ends_at;  ///< Of an arena.
  Time ended_at;
  std::vector<int> seeds;  ///< Of a round robin or a knockout.
  bool is_drawn = false;
  bool draw_is_edited = false;
  std::vector<Board> draw;  ///< The next round. A knockout's may have empty boards.
  std::vector<PersonId> muted;
  std::string again;

  bool is_paused() const { return paused_at != Time(); }
  bool operator==(const Progress&) const = default;
};

struct Tournament {
  std::int64_t id = 0;
  std::string code;
  std::int64_t version = -1;  ///< Grows with each edit and each game's end.
  std::int64_t edits = 0;
  Settings settings;
  Progress progress;
  PersonId organiser;
  std::vector<PersonId> deputies;
  std::vector<Entrant> entrants;
  std::vector<Pairing> pairings;

  std::optional<int> number_of(const PersonId& person) const {
    const auto found = std::ranges::find(
        entrants, person, [](const Entrant& each) -> const PersonId& { return each.person.id; });
    return found == entrants.end() ? std::nullopt : std::optional(static_cast<int>(found - entrants.begin()));
  }
  bool is_staff(const PersonId& person) const {
    return person == organiser || std::ranges::count(deputies, person) > 0;
  }
  /// Those who play the next round, or some later one.
  int still_in() const {
    return static_cast<int>(std::ranges::count_if(entrants, [](const Entrant& each) {
      return each.status == EntryStatus::Active || each.status == EntryStatus::Resting;
    }));
  }
};

}  // namespace mancala::server::tournament
