#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "mancala/error.hpp"
#include "room/attendance.hpp"
#include "room/command.hpp"
#include "room/entry.hpp"
#include "room/hosted_game.hpp"
#include "room/person.hpp"

namespace mancala::server {

enum class Status { Waiting, Playing, Over };

/// Long enough for a phone to come back from a tunnel, or from the app that sent the invite.
inline constexpr Millis absence_before_claim{60'000};
inline constexpr Millis absence_before_hosting_passes{30'000};

/// Loading a room replays its journal, so past this many entries it only finishes the game in hand.
inline constexpr std::size_t longest_journal = 100'000;

/// All that a room needs from the outside world.
struct Context {
  Time date;
  Uptime now;
  const Attendance& attendance;
  std::function<std::string()> new_record_id;
  std::function<std::uint64_t()> random_seed;
};

struct ClockFaces {
  std::vector<Millis> left;
  std::optional<int> running;
  Millis delay{};  ///< Before the running clock starts to count.
};

/// The game at one `seq`, as everyone may see it.
struct StateUpdate {
  Seq seq = 0;
  std::string state_json;
  std::optional<PublicMove> last;
  std::optional<std::vector<std::string>> moves;  ///< Absent when `last` is all that is new.
  std::optional<ClockFaces> clocks;
  bool abortable = false;  ///< Resigning now would call the game off.
};

/// What a move would do.
struct MovePreview {
  Seq seq = 0;
  PublicMove move;
  bool again = false;  ///< The same seat would move next.
};

/// What a command did. Nobody may learn of it until `entries` are stored.
struct Outcome {
  std::vector<Entry> entries;
  std::vector<StateUpdate> states;
  bool room_changed = false;  ///< More than the position changed.
};

/// The score of the games that the same people have played here in a row. Aborted games do not count.
struct Series {
  std::vector<int> wins;  ///< Of whoever now holds each seat.
  int draws = 0;
  int games = 0;
  std::vector<std::string> records;  ///< The ids of the latest games, oldest first.
};

/// A move that the server must choose.
struct BotTurn {
  Seq seq = 0;
  int level = 0;
  Millis time{};      ///< The most that may go on thinking.
  Uptime not_before;  ///< So that people can follow a run of such moves.
};

struct BotMove {
  Seq seq = 0;
  std::string move;
  bool expects_to_win = false;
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

  /// When the room next acts unasked: a flag falls, or hosting passes on.
  std::optional<Uptime> deadline(const Attendance& attendance) const;
  /// Call it once the deadline has come, before any later command.
  Outcome tick(const Context& context);

  std::optional<BotTurn> bot_turn(const Attendance& attendance, Uptime now) const;
  /// The move must answer the present `bot_turn`.
  Outcome play_bot_move(const BotMove& move, const Context& context);

  Status status() const;
  const Admission& admission() const { return admission_; }
  const std::vector<std::optional<Person>>& seats() const { return seats_; }
  std::vector<int> seats_of(const PersonId& person) const;
  std::optional<int> first_free_seat() const;
  const Offers& offers() const { return offers_; }
  /// The latest refusal of an offer, until the game or the offers change.
  const std::optional<fact::Declined>& declined() const { return declined_; }
  const Series& series() const { return series_; }
  /// What is on the board: a game, a finished one, or the start position of the next.
  const HostedGame& game() const { return game_; }
  /// The same, but the last game played rather than one that has not begun.
  const HostedGame& latest_game() const {
    return game_.started() || !previous_game_ ? game_ : *previous_game_;
  }
  /// The present state with the whole game so far.
  StateUpdate snapshot(Uptime now = {}) const;
  /// None in an untimed game.
  std::optional<ClockFaces> clock_faces(Uptime now) const;
  /// For the seat to move, whoever asks.
  Expected<MovePreview> preview(const std::string& move, Seq seq) const;
  std::size_t journal_length() const { return journal_length_; }

  using Refusal = std::optional<Error>;
  Refusal unless_admitted(const PersonId& person) const;
  Refusal unless_may_chat(const PersonId& person) const;
  bool can_be_claimed(int seat, const Attendance& attendance, Uptime now) const;

 private:
  struct Step {
    const Person& who;
    const Context& context;
    Outcome outcome;
  };

  // Each `decide` refuses before it records anything, or not at all.

  // room_seats.cpp
  Refusal decide(const command::Enter& enter, Step& step);
  Refusal decide(const command::Sit& sit, Step& step);
  Refusal decide(const command::Stand& stand, Step& step);
  Refusal decide(const command::Rename& rename, Step& step);
  Refusal seat_someone(const Person& person, std::optional<int> wanted, Step& step);
  void start_game(int most_games_on_a_layout, Step& step);
  Refusal unless_seat_exists(int seat) const;
  Expected<std::vector<int>> held_seats(const Person& who, std::optional<int> only) const;

  // room_play.cpp
  Refusal decide(const command::Play& play, Step& step);
  Refusal decide(const command::Resign& resign, Step& step);
  Refusal decide(const command::Claim& claim, Step& step);
  /// Those of `held_seats` that are in a game, and have not left it.
  Expected<std::vector<int>> playing_seats(const Person& who, std::optional<int> only) const;
  Refusal unless_playing() const;
  Refusal unless_current(Seq seq) const;

  // room_offers.cpp
  Refusal decide(const command::Propose& propose, Step& step);
  Refusal decide(const command::Decline& decline, Step& step);
  Expected<std::vector<int>> seats_with_a_say(const Person& who, OfferKind kind) const;
  Expected<Offer> open_offer(OfferKind kind, const std::vector<int>& askers) const;
  void carry_out(OfferKind kind, const Offer& offer, Step& step);
  void lapse_offers_after_move(int seat);

  // room_hosting.cpp
  Refusal decide(const command::ForHost& order, Step& step);
  Refusal obey(const command::Configure& configure, Step& step);
  Refusal obey(const command::Shuffle& shuffle, Step& step);
  Refusal obey(const command::Free& free, Step& step);
  Refusal obey(const command::Remove& remove, Step& step);
  Refusal obey(const command::Mute& mute, Step& step);
  Refusal obey(const command::ChangeSettings& change, Step& step);
  Refusal obey(const command::HandOver& hand_over, Step& step);
  Refusal unless_between_games() const;
  const Attendance::Visit* next_host(const Attendance& attendance) const;
  std::optional<Uptime> hosting_passes_at(const Attendance& attendance) const;

  // room_bots.cpp
  Refusal obey(const command::SeatBot& order, Step& step);
  bool hosts_only_bots(const Person& who) const;
  std::vector<int> bots_with_a_say(OfferKind kind) const;
  bool bot_agrees(int seat, OfferKind kind) const;

  // room.cpp
  Outcome finish(Step& step);
  void record(Fact what, Step& step);
  Refusal record_move(fact::Moved moved, Step& step);
  StateUpdate state_update(Uptime now) const;

  // room_facts.cpp
  void apply(const Fact& what);
  Expected<PublicMove> apply_move(const fact::Moved& moved);
  void reseat(const std::vector<int>& from);
  void set_up_board();
  void game_changed();

  GamePlan plan_;
  Admission admission_;
  HostedGame game_;
  std::optional<HostedGame> previous_game_;
  std::vector<std::optional<Person>> seats_;
  Series series_;
  Offers offers_;
  int games_on_layout_ = 0;
  Seq seq_ = 0;
  std::size_t journal_length_ = 1;
  std::optional<fact::Declined> declined_;

  // Not journalled: after a restart, bots move at once and judge by the board.
  Uptime next_bot_move_;
  std::set<int> bots_expecting_to_win_;
};

}  // namespace mancala::server
