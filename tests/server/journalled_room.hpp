#pragma once

#include <gmock/gmock.h>

#include <stdexcept>
#include <string>
#include <vector>

#include "protocol/documents.hpp"
#include "protocol/messages.hpp"
#include "room/apply.hpp"
#include "room/bot_seats.hpp"
#include "room/checkpoint.hpp"
#include "room/checks.hpp"
#include "room/room.hpp"

namespace mancala::server {

using namespace std::chrono_literals;

/// A room on a hand-fed clock. After every change it checks that a restart would lose nothing.
/// People are numbered, and person 0 is the host.
class JournalledRoom {
 public:
  explicit JournalledRoom(const std::string& game, const Options& options = {},
                          std::optional<TimeControl> clock = std::nullopt)
      : JournalledRoom(GameRequest{game, options, clock}) {}
  explicit JournalledRoom(const GameRequest& request)
      : opened_{*make_plan(request, 1), false, "id-0"}, room_(opened_) {
    keep({.entries = {{Time(), opened_}}});
  }

  static Person person(int number) {
    return {"id-" + std::to_string(number), "Player " + std::to_string(number)};
  }

  const RoomState* operator->() const { return &room_; }
  const RoomState& operator*() const { return room_; }
  const Match& match() const { return room_.game.match(); }
  Uptime now() const { return now_; }
  Seq seq() const { return room_.seq; }
  std::vector<Millis> clocks() const { return clock_faces(room_, now_).value().left; }
  /// Who holds each seat; -1 for nobody, and -2 for a bot.
  std::vector<int> line_up() const {
    std::vector<int> people;
    for (const auto& holder : room_.seats) {
      const int nobody_or_bot = holder ? -2 : -1;
      people.push_back(holder && holder->bot == 0 ? std::stoi(holder->id.substr(3)) : nobody_or_bot);
    }
    return people;
  }

  /// Throws if the command is refused.
  Outcome accept(const Person& who, const Command& what) {
    auto outcome = handle_command(room_, who, what, context());
    if (!outcome) throw std::runtime_error(outcome.error().message);
    keep(*outcome);
    return *std::move(outcome);
  }
  Outcome accept(int who, const Command& what) { return accept(person(who), what); }
  Outcome host(const command::ForHost& order) { return accept(0, order); }
  void all_offer(OfferKind kind) {
    for (const int who : line_up()) accept(who, command::Propose{kind});
  }

  /// The code of the refusal, which must have changed nothing, or `accepted`.
  std::string refusal(int who, const Command& what) {
    const std::string before = describe(room_);
    const auto outcome = handle_command(room_, person(who), what, context());
    if (outcome) {
      keep(*outcome);
      return "accepted";
    }
    EXPECT_EQ(describe(room_), before);
    return outcome.error().code;
  }

  /// Lets time pass, as a server would.
  void wait(Millis time) {
    const Uptime end = now_ + time;
    for (auto due = next_deadline(room_, attendance_); due && *due <= end;
         due = next_deadline(room_, attendance_)) {
      now_ = std::max(now_, *due);
      keep(handle_deadline(room_, context()));
    }
    now_ = end;
  }
  /// Waits out the allowance for lag and sowing, and then uses this much of the running clock.
  void think(Millis time) { wait(clock_faces(room_, now_).value().delay + time); }

  /// Lets time pass with no deadline handled, as on a server that is starved.
  void oversleep(Millis time) { now_ += time; }

  /// As when a server that has just started loads the room.
  void restart() {
    for (int who = 0; who < match().seats(); ++who) leave(who);
    room_.clock_awaits_player = hold_clock(room_, now_, now_ + wait_after_outage);
  }

  void arrive(int who) { attendance_.arrive(person(who).id, now_); }
  void leave(int who) { attendance_.leave(person(who).id, now_); }

  /// Person n takes seat n.
  void fill_seats() {
    for (int seat = 0; seat < match().seats(); ++seat) {
      arrive(seat);
      accept(seat, command::Sit{seat});
    }
  }

  Outcome play(const std::string& move) {
    return accept(line_up().at(*match().turn()), command::Play{move, seq()});
  }
  std::optional<BotTurn> bot_turn() const { return server::bot_turn(room_, attendance_, now_); }
  Outcome play_for_bot(const std::string& move, bool expects_to_win = false) {
    Outcome outcome = play_bot_move(room_, {bot_turn().value().seq, move, expects_to_win}, context());
    keep(outcome);
    return outcome;
  }
  Outcome play_any_move() {
    const std::string move = match().legal_moves().front();
    return bot_turn() ? play_for_bot(move) : play(move);
  }
  void play_one_turn_each() {
    for (int seat = 0; seat < match().seats(); ++seat) {
      while (match().turn() == seat) play_any_move();
    }
  }

  /// For a very long game: replaying it after each move would take too long.
  void check_replay_only_when_asked() { always_replay_ = false; }
  void check_replay() const {
    EXPECT_EQ(describe(replay_journal(journal_)), describe(room_));
    RoomState resumed = decode_checkpoint(checkpoint_.value());
    for (const Entry& entry : std::span(journal_).subspan(resumed.journal_length))
      apply_entry(resumed, entry);
    EXPECT_EQ(describe(resumed), describe(room_)) << "from its latest checkpoint";
  }

 private:
  Context context() {
    return {Time(), now_, attendance_, [this] { return "game-" + std::to_string(++games_); },
            [this] { return ++seed_; }};
  }

  /// All that can be seen of a room.
  std::string describe(const RoomState& room) const {
    const Presence nobody{std::vector<Presence::AtSeat>(room.seats.size())};
    return room_message("", room, nobody) + state_message(snapshot(room, now_)) + record_document(room) +
           std::to_string(room.journal_length) + room.admission.owner +
           testing::PrintToString(room.admission.guests) + room.latest_record_id +
           std::to_string(room.games_on_layout) + testing::PrintToString(room.admission.removed);
  }

  void keep(const Outcome& outcome) {
    for (const Entry& entry : outcome.entries) journal_.push_back(decode_entry(encode_entry(entry)));
    if (!outcome.entries.empty() && can_checkpoint(room_, outcome.entries.back().fact) &&
        (always_replay_ || journal_.size() % 8 == 1)) {
      checkpoint_ = encode_checkpoint(room_);
    }
    if (always_replay_) check_replay();
  }

  fact::Opened opened_;
  RoomState room_;
  std::optional<std::string> checkpoint_;
  std::vector<Entry> journal_;
  Attendance attendance_;
  Uptime now_{1h};
  int games_ = 0;
  std::uint64_t seed_ = 1;
  bool always_replay_ = true;
};

}  // namespace mancala::server
