#include <nlohmann/json.hpp>

#include "journalled_room.hpp"

namespace mancala::server {
namespace {

using testing::ElementsAre;

Options ring_of_teams(int seats = 4) {
  return {{"seats", seats}, {"teams", true}};
}

class TeamsUnderWay : public testing::Test {
 protected:
  TeamsUnderWay() {
    room.fill_seats();
    room.play_one_turn_each();
  }
  Result result() const { return room.match().result().value(); }

  JournalledRoom room{"kalah-ring", ring_of_teams(), TimeControl{100s, 0s}};
};

TEST_F(TeamsUnderWay, ATeamLosesByResigningOnlyWhenAllItsPeopleHave) {
  room.accept(0, command::Resign{});
  EXPECT_EQ(room->status(), Status::Playing);
  EXPECT_TRUE(room.bot_turn());
  room.accept(2, command::Resign{});
  EXPECT_THAT(result().winners, ElementsAre(1, 3));
  EXPECT_EQ(result().reason, "resign");
  EXPECT_EQ(nlohmann::json::parse(record_document(*room))["result"]["draw"], false);
}

TEST_F(TeamsUnderWay, AWinCountsForBothPartnersThoughOneHasLeft) {
  for (const int who : {1, 0, 2}) room.accept(who, command::Resign{});
  EXPECT_THAT(room->series.wins, ElementsAre(0, 1, 0, 1));
  EXPECT_EQ(room->series.draws, 0);
}

TEST_F(TeamsUnderWay, OneFlagLosesForTheTeam) {
  room.think(100s);
  EXPECT_THAT(result().winners, ElementsAre(1, 3));
  EXPECT_EQ(result().reason, "timeout");
}

TEST_F(TeamsUnderWay, ADrawNeedsEveryoneStillPlayingAndIncludesWhoeverLeft) {
  room.accept(3, command::Resign{});
  for (const int who : {0, 1}) room.accept(who, command::Propose{OfferKind::Draw});
  EXPECT_EQ(room->status(), Status::Playing);
  room.accept(2, command::Propose{OfferKind::Draw});
  EXPECT_THAT(result().winners, ElementsAre(0, 1, 2, 3));
  EXPECT_THAT(room->series.wins, ElementsAre(0, 0, 0, 0));
  EXPECT_EQ(room->series.draws, 1);
}

TEST_F(TeamsUnderWay, AClaimWinsOnlyOnceAWholeTeamIsGone) {
  room.leave(1);
  room.wait(60s);
  room.accept(0, command::Claim{});
  EXPECT_EQ(room->status(), Status::Playing);
  room.play_one_turn_each();
  room.leave(3);
  room.wait(39s);
  room.play_one_turn_each();
  while (room.match().turn() != 2) room.play_any_move();
  room.wait(21s);
  room.accept(0, command::Claim{});
  EXPECT_THAT(result().winners, ElementsAre(0, 2));
  EXPECT_EQ(result().reason, "abandoned");
}

TEST_F(TeamsUnderWay, ATeamThatWalkedAwayDoesNotWinBecauseTheOtherGaveUp) {
  room.leave(1);
  room.leave(3);
  room.wait(60s);
  for (const int who : {0, 2}) room.accept(who, command::Resign{});
  EXPECT_EQ(result().reason, "abort");
}

TEST_F(TeamsUnderWay, AHostCannotWinByRemovingTheOtherTeam) {
  for (const int who : {1, 3}) room.host(command::Remove{JournalledRoom::person(who).id});
  EXPECT_EQ(result().reason, "abort");
}

TEST_F(TeamsUnderWay, ARematchKeepsPartnersAndNewPartnersBeginANewSeries) {
  for (const int who : {0, 2}) room.accept(who, command::Resign{});
  room.all_offer(OfferKind::Rematch);
  EXPECT_THAT(room.line_up(), ElementsAre(1, 2, 3, 0));
  EXPECT_THAT(room->series.wins, ElementsAre(1, 0, 1, 0));
  EXPECT_EQ(room.refusal(0, command::Swap{0, 1}), "bad_message");

  room.accept(1, command::Resign{});
  room.accept(0, command::Swap{0, 2});
  EXPECT_THAT(room->series.wins, ElementsAre(1, 0, 1, 0));
  room.accept(0, command::Swap{0, 1});
  EXPECT_THAT(room.line_up(), ElementsAre(2, 3, 1, 0));
  EXPECT_EQ(room->series.games, 0);
}

TEST(Teams, OnlyTheHostMovesOtherPeople) {
  JournalledRoom room("kalah-ring", ring_of_teams(6));
  for (const int who : {0, 1}) room.accept(who, command::Sit{});
  room.host(command::Reserve{4, "someone"});
  EXPECT_EQ(room.refusal(1, command::Swap{1, 0}), "seat_taken");
  EXPECT_EQ(room.refusal(1, command::Swap{1, 4}), "seat_taken");
  EXPECT_EQ(room.refusal(1, command::Swap{0, 2}), "not_seated");
  EXPECT_EQ(room.refusal(1, command::Swap{1, 1}), "bad_message");
  EXPECT_EQ(room.refusal(0, command::Swap{1, 6}), "bad_message");
  room.accept(1, command::Swap{1, 2});
  EXPECT_THAT(room.line_up(), ElementsAre(0, -1, 1, -1, -1, -1));
}

TEST(Teams, SomeoneWithBothOfATeamsSeatsResignsBoth) {
  JournalledRoom room("kalah-ring", ring_of_teams());
  for (const int seat : {0, 1, 2, 3}) room.accept(seat % 2, command::Sit{seat});
  room.arrive(0);
  room.play_one_turn_each();
  room.accept(1, command::Resign{});
  EXPECT_THAT(room.match().result()->winners, ElementsAre(0, 2));
}

class BotsForPartners : public testing::Test {
 protected:
  BotsForPartners() {
    for (const int who : {0, 1}) {
      room.arrive(who);
      room.accept(who, command::Sit{who});
    }
    for (const int seat : {2, 3}) room.host(command::SeatBot{seat, 1});
    room.play_one_turn_each();
  }

  JournalledRoom room{"kalah-ring", ring_of_teams()};
};

TEST_F(BotsForPartners, AgreeToTheirPartnersDrawThoughTheyExpectToWin) {
  while (room.match().turn() != 2) room.play_any_move();
  room.play_for_bot(room.match().legal_moves().front(), true);
  for (const int who : {0, 1}) room.accept(who, command::Propose{OfferKind::Draw});
  EXPECT_TRUE(room.match().drawn());
}

TEST_F(BotsForPartners, ResignWithThem) {
  room.accept(0, command::Resign{});
  EXPECT_THAT(room.match().result()->winners, ElementsAre(1, 3));
}

TEST(Teams, AFlagDrawsForATeamWithHalfOfTheSeeds) {
  const Start start{.pits = {{1, 1, 1}, {1, 1, 1}, {1, 1, 1}, {1, 1, 1}}, .stores = {6, 0, 6, 0}};
  Options options = ring_of_teams();
  options.emplace("columns", 3);
  JournalledRoom room(GameRequest{"kalah-ring", options, TimeControl{10s, 0s}, {}, start});
  room.fill_seats();
  room.play_one_turn_each();
  room.think(10s);
  EXPECT_EQ(room.match().result()->reason, "timeout");
  EXPECT_TRUE(room.match().drawn());
}

}  // namespace
}  // namespace mancala::server
