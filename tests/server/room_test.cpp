#include <gmock/gmock.h>

#include "core/random.hpp"
#include "journalled_room.hpp"

namespace mancala::server {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

TEST(Room, StartsWhenTheLastSeatIsTaken) {
  JournalledRoom room("kalah");
  EXPECT_THAT(room.accept(0, command::Sit{1}).states, IsEmpty());
  EXPECT_EQ(room->status(), Status::Waiting);

  const Outcome start = room.accept(1, command::Sit{});
  EXPECT_EQ(room->status(), Status::Playing);
  EXPECT_THAT(room->seats_of("id-1"), ElementsAre(0));
  ASSERT_EQ(start.states.size(), 1);
  EXPECT_EQ(start.states[0].seq, 1);
  EXPECT_TRUE(start.states[0].moves.has_value());
}

TEST(Room, RefusesSeatsThatAreTakenOrMissing) {
  JournalledRoom room("kalah");
  room.accept(0, command::Sit{0});
  EXPECT_EQ(room.refusal(1, command::Sit{0}), "seat_taken");
  EXPECT_EQ(room.refusal(1, command::Enter{true, 0}), "seat_taken");
  EXPECT_EQ(room.refusal(1, command::Sit{2}), "bad_message");
  EXPECT_EQ(room.refusal(1, command::Stand{}), "not_seated");
  EXPECT_EQ(room.refusal(0, command::Stand{1}), "not_seated");

  room.accept(1, command::Sit{});
  EXPECT_EQ(room.refusal(2, command::Sit{}), "seat_taken");
  EXPECT_EQ(room.refusal(0, command::Stand{}), "bad_message");
}

TEST(Room, EnteringTakesNoSecondSeatAndWatchesAFullRoom) {
  JournalledRoom room("kalah");
  room.accept(0, command::Enter{true});
  EXPECT_THAT(room.accept(0, command::Enter{true, 1}).entries, IsEmpty());
  EXPECT_THAT(room.accept({"id-0", ""}, command::Enter{true}).entries, IsEmpty());
  EXPECT_THAT(room.accept(2, command::Enter{}).entries, IsEmpty());

  room.accept(1, command::Enter{true});
  EXPECT_THAT(room.accept(2, command::Enter{true}).entries, IsEmpty());
  EXPECT_THAT(room->seats, ElementsAre(JournalledRoom::person(0), JournalledRoom::person(1)));
}

TEST(Room, ChecksAMoveInTheDocumentedOrder) {
  JournalledRoom room("kalah");
  room.accept(0, command::Sit{0});
  EXPECT_EQ(room.refusal(2, command::Play{"z9", 7}), "not_seated");
  EXPECT_EQ(room.refusal(0, command::Play{"z9", 7}), "not_playing");

  room.accept(1, command::Sit{1});
  EXPECT_EQ(room.refusal(1, command::Play{"z9", 7}), "stale_seq");
  EXPECT_EQ(room.refusal(1, command::Play{"z9", 1}), "not_your_turn");
  EXPECT_EQ(room.refusal(0, command::Play{"z9", 1}), "illegal_move");
}

TEST(Room, AbortsUntilEveryoneHasFinishedATurn) {
  JournalledRoom room("kalah");
  room.fill_seats();
  room.accept(0, command::Play{"a1", 1});
  room.accept(1, command::Play{"d2", 2});
  ASSERT_EQ(room.match().turn(), 1) << "an extra move, so the turn is not finished";

  room.accept(0, command::Resign{});
  EXPECT_EQ(room.match().result()->reason, "abort");
  EXPECT_THAT(room.match().result()->winners, IsEmpty());
}

TEST(Room, ResigningBetweenTwoSeatsLetsTheOtherWin) {
  JournalledRoom room("oware");
  room.fill_seats();
  room.play_one_turn_each();

  const Outcome outcome = room.accept(1, command::Resign{});
  EXPECT_EQ(room.match().result()->reason, "resign");
  EXPECT_THAT(room.match().result()->winners, ElementsAre(0));
  ASSERT_EQ(outcome.states.size(), 1);
  EXPECT_EQ(outcome.states[0].seq, 4);
  EXPECT_EQ(room.refusal(0, command::Resign{}), "not_playing");
}

TEST(Room, PlaysOutAResignedSeatUntilOnePlayerIsLeft) {
  JournalledRoom room("torus", {{"seats", 3}});
  room.fill_seats();
  room.play_one_turn_each();
  ASSERT_EQ(room.match().turn(), 0);

  room.accept(0, command::Resign{});
  EXPECT_EQ(room.refusal(0, command::Play{room.match().legal_moves().front(), room.seq()}), "not_your_turn");
  while (room.bot_turn())
    EXPECT_TRUE(std::get<fact::Moved>(room.play_any_move().entries.back().fact).automatic);
  EXPECT_EQ(room.match().turn(), 1);
  EXPECT_EQ(room.refusal(0, command::Resign{}), "not_playing");

  room.accept(2, command::Resign{});
  EXPECT_THAT(room.match().result()->winners, ElementsAre(1));
}

TEST(Room, OnlyFinishesItsGameOnceItsJournalIsFull) {
  JournalledRoom room("kalah");
  room.check_replay_only_when_asked();
  room.fill_seats();
  while (room->journal_length < longest_journal)
    room.accept(0, command::Rename{std::to_string(room->journal_length)});
  EXPECT_EQ(room.refusal(0, command::Rename{"Ama"}), "rate_limited");
  EXPECT_TRUE(room.accept(1, command::Enter{}).entries.empty());
  while (room->status() == Status::Playing) room.play_any_move();
  EXPECT_EQ(room.refusal(0, command::Propose{OfferKind::Rematch}), "rate_limited");
}

TEST(Room, AResignedSeatNeverWinsOnTheBoard) {
  JournalledRoom room("torus", {{"seats", 3}});
  room.fill_seats();
  room.play_one_turn_each();
  JournalledRoom without_resigning("torus", {{"seats", 3}});
  without_resigning.fill_seats();
  while (without_resigning->status() == Status::Playing) without_resigning.play_any_move();
  const int strongest = without_resigning.match().result()->winners.front();

  room.accept(strongest, command::Resign{});
  while (room->status() == Status::Playing) room.play_any_move();
  EXPECT_THAT(room.match().result()->winners, testing::Not(testing::Contains(strongest)));
}

TEST(Room, AFinishedGameKeepsItsNamesAndTheNextHasItsOwnId) {
  JournalledRoom room("kalah");
  room.fill_seats();
  room.accept(0, command::Rename{"Ama"});
  while (room->status() == Status::Playing) room.play_any_move();
  const std::string record = record_document(*room);
  const Seq last_seq = room.seq();
  EXPECT_THAT(record, testing::HasSubstr("Ama"));

  room.accept(0, command::Rename{"Kofi"});
  room.accept(1, command::Stand{});
  EXPECT_EQ(record_document(*room), record);

  room.accept(2, command::Sit{});
  EXPECT_EQ(room->status(), Status::Playing);
  EXPECT_EQ(room->game.record_id(), "game-2");
  EXPECT_EQ(room.seq(), last_seq + 1);
}

TEST(Room, OnePersonMayHoldSeveralSeats) {
  JournalledRoom room("oware");
  room.accept(0, command::Sit{});
  room.accept(0, command::Sit{});
  for (int move = 0; move < 3; ++move)
    room.accept(0, command::Play{room.match().legal_moves().front(), room.seq()});

  room.accept(0, command::Resign{});
  EXPECT_THAT(room.match().result()->winners, ElementsAre(0)) << "seat 1 was to move";
}

TEST(Room, AGameOfAThousandMovesKeepsItsMovesAndItsTrapsOwners) {
  for (const char* game : {"ohojichi", "selus"}) {
    JournalledRoom room(game);
    room.check_replay_only_when_asked();
    room.fill_seats();
    Random random(1);
    const auto far_enough = [&] {
      return game == std::string("selus")
                 ? snapshot(*room).state_json.find(R"("traps":{})") == std::string::npos
                 : room.match().record().moves.size() == 1000;
    };
    while (!far_enough()) {
      if (room->status() == Status::Over) room.all_offer(OfferKind::Rematch);
      room.play(random.pick(room.match().legal_moves()));
    }
    room.check_replay();
  }
}

}  // namespace
}  // namespace mancala::server
