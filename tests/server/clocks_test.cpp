#include "core/random.hpp"
#include "journalled_room.hpp"

namespace mancala::server {
namespace {

using testing::ElementsAre;

constexpr TimeControl three_plus_two{180s, 2s};

class Clock : public testing::Test {
 protected:
  Clock() { room.fill_seats(); }
  JournalledRoom room{"kalah", {}, three_plus_two};
};

TEST_F(Clock, FirstRunsAfterItsSeatsFirstTurn) {
  room.wait(1h);
  room.play("a1");
  room.wait(1h);
  room.play("f2");
  EXPECT_THAT(room.clocks(), ElementsAre(180s, 180s));
  room.think(5s);
  EXPECT_THAT(room.clocks(), ElementsAre(175s, 180s));
}

TEST_F(Clock, TheIncrementComesOnceATurn) {
  room.play("a1");
  room.play("f2");
  room.think(5s);
  room.play("b1");
  ASSERT_EQ(room.match().turn(), 0) << "an extra move";
  EXPECT_THAT(room.clocks(), ElementsAre(175s, 180s));
  room.think(5s);
  room.play("f1");
  EXPECT_THAT(room.clocks(), ElementsAre(172s, 180s));
}

TEST_F(Clock, AllowsForLagAndForShowingTheSowing) {
  room.play("a1");
  const Outcome outcome = room.play("f2");
  EXPECT_EQ(outcome.states[0].clocks->delay, 650ms);
  room.wait(650ms);
  EXPECT_THAT(room.clocks(), ElementsAre(180s, 180s));
  EXPECT_EQ(showing_allowance(10'000), 5s);
}

TEST_F(Clock, AFlagFallsWithNobodyConnected) {
  room.play_one_turn_each();
  room.leave(0);
  room.leave(1);
  room.think(180s - 1ms);
  EXPECT_EQ(room->status(), Status::Playing);
  room.wait(1ms);
  EXPECT_EQ(room.match().result()->reason, "timeout");
  EXPECT_THAT(room.match().result()->winners, ElementsAre(1));
  EXPECT_THAT(room.clocks(), ElementsAre(0s, 180s));
}

TEST_F(Clock, AFlaggedSeatWithHalfTheSeedsStoredDraws) {
  room.check_replay_only_when_asked();
  Random random(1);
  while (!room.match().turn() || room.match().scores()[*room.match().turn()] != 24) {
    if (room->status() == Status::Over) room.all_offer(OfferKind::Rematch);
    room.play(random.pick(room.match().legal_moves()));
  }
  room.wait(1h);
  EXPECT_EQ(room.match().result()->reason, "timeout");
  EXPECT_THAT(room.match().result()->winners, ElementsAre(0, 1));
}

TEST_F(Clock, StopsWhenTheGameEnds) {
  room.play_one_turn_each();
  room.think(7s);
  room.accept(1, command::Resign{});
  room.wait(1h);
  EXPECT_THAT(room.clocks(), ElementsAre(173s, 180s));
  EXPECT_EQ(room.match().result()->reason, "resign");
}

TEST_F(Clock, ATakebackRestoresEachSeatsOwnTimeAndAFlagCanStillFall) {
  room.play_one_turn_each();
  for (const auto& [move, time] : {std::pair{"f1", 10s}, {"f2", 30s}, {"e1", 20s}, {"f2", 40s}}) {
    room.think(time);
    room.play(move);
  }
  ASSERT_THAT(room.clocks(), ElementsAre(154s, 114s));
  room.all_offer(OfferKind::Takeback);
  EXPECT_EQ(room.match().turn(), 0);
  EXPECT_THAT(room.clocks(), ElementsAre(172s, 152s));
  room.think(172s);
  EXPECT_THAT(room.match().result()->winners, ElementsAre(1));
}

TEST_F(Clock, AGameIsClaimedOnlyFromSomeoneLongGone) {
  room.play_one_turn_each();
  room.leave(1);
  room.wait(59s);
  EXPECT_EQ(room.refusal(0, command::Claim{}), "bad_message");
  room.arrive(1);
  room.leave(1);
  room.wait(59s);
  EXPECT_EQ(room.refusal(0, command::Claim{}), "bad_message");
  room.wait(1s);
  EXPECT_EQ(room.refusal(2, command::Claim{}), "not_seated");
  room.accept(0, command::Claim{});
  EXPECT_EQ(room.match().result()->reason, "abandoned");
  EXPECT_THAT(room.match().result()->winners, ElementsAre(0));
}

TEST_F(Clock, AClaimBeforeEveryoneHasMovedAborts) {
  room.leave(1);
  room.wait(60s);
  room.accept(0, command::Claim{});
  EXPECT_EQ(room.match().result()->reason, "abort");
}

TEST_F(Clock, AfterARestartWaitsForItsPlayerAndThenRuns) {
  room.play_one_turn_each();
  room.think(5s);
  room.restart();
  room.wait(10s);
  room.accept(0, command::Enter{});
  room.wait(lag_allowance + 1s);
  EXPECT_THAT(room.clocks(), ElementsAre(174s, 180s));
}

TEST_F(Clock, AfterARestartWaitsOnlyBriefly) {
  room.play_one_turn_each();
  room.think(5s);
  room.restart();
  room.wait(wait_after_outage + 1s);
  EXPECT_THAT(room.clocks(), ElementsAre(174s, 180s));
}

TEST_F(Clock, AGameIsCalledOffAgainstSomeoneWhoIsHereButNeverMoves) {
  room.wait(1h);
  EXPECT_EQ(room.refusal(0, command::Claim{}), "bad_message") << "not against oneself";
  room.play("a1");
  room.wait(59s);
  EXPECT_EQ(room.refusal(0, command::Claim{}), "bad_message");
  room.wait(1s);
  room.accept(0, command::Claim{});
  EXPECT_EQ(room.match().result()->reason, "abort");
}

TEST(LongClock, TheWaitBeforeAClaimIsATenthOfIt) {
  JournalledRoom room("kalah", {}, TimeControl{24h});
  room.fill_seats();
  room.play_one_turn_each();
  room.leave(1);
  room.wait(143min);
  EXPECT_EQ(room.refusal(0, command::Claim{}), "bad_message");
  room.wait(1min);
  room.accept(0, command::Claim{});
  EXPECT_EQ(room.match().result()->reason, "abandoned");
}

TEST(ManySeats, AnAbsentSeatGoesToABotEvenUntimedAndBeforeItsFirstTurn) {
  JournalledRoom room("torus", {{"seats", 4}});
  room.fill_seats();
  room.leave(0);
  room.wait(59s);
  EXPECT_EQ(room.refusal(1, command::Claim{}), "bad_message");
  room.wait(1s);
  room.accept(1, command::Claim{});
  EXPECT_EQ(room->status(), Status::Playing);
  EXPECT_TRUE(room.bot_turn());
}

TEST(ManySeats, NobodyWinsByWalkingAwayWhileTheOthersResign) {
  JournalledRoom room("torus", {{"seats", 3}});
  room.fill_seats();
  room.play_one_turn_each();
  room.leave(0);
  room.wait(60s);
  for (const int who : {1, 2}) room.accept(who, command::Resign{});
  EXPECT_THAT(room.match().result().value().winners, ElementsAre());
}

TEST(ManySeats, AGameEndsWhenItsLastPersonResigns) {
  JournalledRoom room("kalah-ring", {{"seats", 4}});
  room.accept(0, command::Sit{});
  for (const int seat : {1, 2, 3}) room.host(command::SeatBot{seat, 1});
  room.play_one_turn_each();
  room.accept(0, command::Resign{});
  const Result result = room.match().result().value();
  EXPECT_EQ(result.reason, "resign");
  EXPECT_EQ(result.scores.at(result.winners.at(0)),
            *std::max_element(result.scores.begin() + 1, result.scores.end()));
}

TEST(Untimed, AGameWaitsForWeeks) {
  JournalledRoom room("kalah");
  room.fill_seats();
  room.play_one_turn_each();
  room.leave(0);
  room.wait(24h * 60);
  EXPECT_EQ(room.refusal(1, command::Claim{}), "bad_message");
  EXPECT_EQ(room.play_any_move().states.size(), 1);
}

TEST(ManySeats, AFlaggedSeatIsOutAndTheLastOneLeftWins) {
  JournalledRoom room("kalah-ring", {}, three_plus_two);
  room.fill_seats();
  room.play_one_turn_each();
  room.think(180s);
  EXPECT_TRUE(room->game.has_resigned(0));
  while (room.bot_turn()) room.play_any_move();
  EXPECT_EQ(room.match().turn(), 1);
  room.think(180s);
  EXPECT_EQ(room.match().result()->reason, "timeout");
  EXPECT_THAT(room.match().result()->winners, ElementsAre(2));
}

TEST(Redu, AnAnswerInMidTurnEarnsNoIncrement) {
  JournalledRoom room("redu", {}, TimeControl{180s, 2s});
  room.check_replay_only_when_asked();
  room.fill_seats();
  Random random(1);
  while (room.match().turn_owner() == room.match().turn()) {
    if (room->status() == Status::Over) room.all_offer(OfferKind::Rematch);
    room.play(random.pick(room.match().legal_moves()));
  }
  const int asker = *room.match().turn_owner();
  const auto before = room.clocks();
  room.play("demand");
  EXPECT_EQ(room.clocks()[asker], before[asker] + 2s);
  EXPECT_EQ(room.clocks()[1 - asker], before[1 - asker]);
}

}  // namespace
}  // namespace mancala::server
