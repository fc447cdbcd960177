#include <set>

#include "journalled_room.hpp"

namespace mancala::server {
namespace {

using testing::ElementsAre;

/// Between games, with persons 0 and 1 seated and 2 watching.
class Hosting : public testing::Test {
 protected:
  Hosting() {
    room.fill_seats();
    room.arrive(2);
    room.all_offer(OfferKind::Draw);
  }
  JournalledRoom room{"kalah"};
};

TEST_F(Hosting, IsForTheHostAlone) {
  const std::vector<command::ForHost> orders = {
      command::Configure{{"oware"}}, command::Shuffle{},    command::Free{0},
      command::Remove{"id-2"},       command::Mute{"id-2"}, command::ChangeSettings{true},
      command::HandOver{"id-1"}};
  for (const auto& order : orders) EXPECT_EQ(room.refusal(1, order), "not_host");
}

TEST_F(Hosting, ChangesTheGameAndClockAndThenWaitsForEveryone) {
  room.host(command::Configure{{"oware", {{"seeds", 3}}, TimeControl{300s}}});
  EXPECT_EQ(room->status(), Status::Waiting);
  EXPECT_THAT(room.clocks(), ElementsAre(300s, 300s));
  EXPECT_EQ(room->latest_record_id, "game-1");

  room.all_offer(OfferKind::Rematch);
  EXPECT_EQ(room.match().record().game, "oware");
  EXPECT_THAT(room.line_up(), ElementsAre(0, 1));
}

TEST_F(Hosting, RefusesABadGameAndAnyChangeOfSeatsDuringOne) {
  EXPECT_EQ(room.refusal(0, command::Configure{{"chess"}}), "unknown_game");
  EXPECT_EQ(room.refusal(0, command::Configure{{"oware", {{"seeds", 99}}}}), "bad_option");
  room.all_offer(OfferKind::Rematch);
  const std::vector<command::ForHost> orders = {command::Configure{{"oware"}}, command::Shuffle{},
                                                command::Free{0}};
  for (const auto& order : orders) EXPECT_EQ(room.refusal(0, order), "bad_message");
}

TEST_F(Hosting, PeopleMoveUpWhenThereAreFewerSeats) {
  room.host(command::Configure{{"torus", {{"seats", 4}}}});
  room.accept(2, command::Sit{3});
  room.host(command::Free{0});
  EXPECT_THAT(room.line_up(), ElementsAre(-1, 1, -1, 2));
  room.host(command::Configure{{"kalah"}});
  EXPECT_THAT(room.line_up(), ElementsAre(1, 2));
}

TEST_F(Hosting, ShufflesIntoEveryOrder) {
  std::set<std::vector<int>> orders;
  for (int shuffle = 0; shuffle < 10; ++shuffle) {
    room.host(command::Shuffle{});
    orders.insert(room.line_up());
  }
  EXPECT_THAT(orders, ElementsAre(ElementsAre(0, 1), ElementsAre(1, 0)));
}

TEST_F(Hosting, TheWinnerStaysOn) {
  room.host(command::Free{1});
  room.accept(2, command::Sit{});
  EXPECT_EQ(room->status(), Status::Playing);
  EXPECT_THAT(room.line_up(), ElementsAre(0, 2));
}

TEST_F(Hosting, SomeoneRemovedLosesTheirSeatAndStaysOut) {
  room.host(command::Remove{"id-1"});
  EXPECT_THAT(room.line_up(), ElementsAre(0, -1));
  EXPECT_EQ(room.refusal(1, command::Enter{true}), "removed");
  EXPECT_EQ(room.refusal(0, command::Remove{"id-0"}), "bad_message");
}

TEST_F(Hosting, MutesAPersonOrAllSpectators) {
  room.host(command::Mute{"id-1"});
  EXPECT_EQ(check_may_chat(*room, "id-1")->code, "muted");
  room.host(command::Mute{"id-1", false});
  room.host(command::ChangeSettings{.spectator_chat = false});
  EXPECT_FALSE(check_may_chat(*room, "id-1"));
  EXPECT_EQ(check_may_chat(*room, "id-2")->code, "muted");
}

TEST_F(Hosting, WithoutSpectatorsPeopleComeInOnlyForAFreeSeat) {
  room.host(command::ChangeSettings{.spectators = false});
  EXPECT_EQ(room.refusal(2, command::Enter{true}), "no_spectators");
  room.accept(0, command::Stand{});
  room.accept(2, command::Enter{true});
  EXPECT_FALSE(check_admitted(*room, "id-0")) << "the host may always watch";
}

TEST_F(Hosting, PassesToAPlayerOnceTheHostHasReallyLeft) {
  room.leave(0);
  room.wait(29s);
  room.arrive(0);
  room.leave(0);
  room.wait(29s);
  EXPECT_EQ(room->admission.host, "id-0");
  room.wait(1s);
  EXPECT_EQ(room->admission.host, "id-1");

  room.leave(1);
  room.wait(1h);
  EXPECT_EQ(room->admission.host, "id-1") << "never to a spectator";
}

TEST_F(Hosting, NeverPassesToSomeoneMuted) {
  room.host(command::Mute{"id-1"});
  room.leave(0);
  room.wait(1h);
  EXPECT_EQ(room->admission.host, "id-0");
}

TEST_F(Hosting, ComesBackToTheMakerWhomNoStandInCanShutOut) {
  room.leave(0);
  room.wait(30s);
  EXPECT_EQ(room.refusal(1, command::Mute{"id-0"}), "bad_message");
  EXPECT_EQ(room.refusal(1, command::Remove{"id-0"}), "bad_message");
  room.accept(1, command::Free{0});
  room.accept(1, command::ChangeSettings{.locked = true});
  room.accept(1, command::HandOver{"id-2"});
  room.accept(0, command::Enter{});
  EXPECT_EQ(room->admission.host, "id-0");
}

TEST_F(Hosting, StaysWithSomeoneWhomTheMakerGaveIt) {
  room.host(command::HandOver{"id-1"});
  room.accept(0, command::Enter{});
  EXPECT_EQ(room->admission.host, "id-1");
}

TEST_F(Hosting, ALockKeepsOutNewcomersButNotThoseWhoWereThere) {
  room.host(command::ChangeSettings{.locked = true});
  room.accept(1, command::Stand{});
  for (const int who : {1, 2}) {
    room.leave(who);
    room.accept(who, command::Enter{});
  }
  EXPECT_EQ(room.refusal(3, command::Enter{true}), "locked");
  room.host(command::ChangeSettings{.locked = false});
  room.accept(3, command::Enter{true});
}

TEST_F(Hosting, EjectingAnOpponentWinsNothing) {
  room.all_offer(OfferKind::Rematch);
  room.play_one_turn_each();
  room.host(command::Remove{"id-1"});
  EXPECT_EQ(room.match().result().value().reason, "abort");
  EXPECT_THAT(room.line_up(), ElementsAre(-1, 0));
}

TEST(HostingAGroup, AnEjectedPlayersSeatIsPlayedOutAndThenFreed) {
  JournalledRoom room("torus", {{"seats", 3}});
  room.fill_seats();
  room.host(command::Remove{"id-1"});
  EXPECT_EQ(room.refusal(1, command::Enter{}), "removed");
  room.play_one_turn_each();
  room.accept(2, command::Resign{});
  EXPECT_THAT(room.line_up(), ElementsAre(0, -1, 2));
}

TEST(HostingAGroup, ASmallerGameKeepsTheHostAndThenPeopleBeforeBots) {
  JournalledRoom room("torus", {{"seats", 6}});
  room.host(command::SeatBot{0, 1});
  for (const int who : {3, 2, 1, 0}) room.accept(who, command::Sit{});
  room.host(command::Configure{{"torus", {{"seats", 4}}}});
  EXPECT_THAT(room.line_up(), ElementsAre(3, 2, 1, 0));
  room.host(command::Configure{{"kalah"}});
  EXPECT_THAT(room.line_up(), ElementsAre(3, 0));
}

TEST(HostingAGroup, ChangingOnlyTheClockKeepsTheSeries) {
  for (const char* game : {"kalah", "torus"}) {
    JournalledRoom room(game);
    room.fill_seats();
    room.all_offer(OfferKind::Draw);
    room.host(command::Configure{{game, {}, TimeControl{300s}}});
    EXPECT_EQ(room->series.games, 1) << game;
    room.host(command::Configure{{"oware"}});
    EXPECT_EQ(room->series.games, 0) << game;
  }
}

TEST_F(Hosting, SomeoneWhoMayNotChatCannotTalkThroughTheirName) {
  for (const char* id : {"id-1", "id-2"}) room.host(command::Mute{id});
  for (const int who : {1, 2}) EXPECT_EQ(room.refusal(who, command::Rename{"Play c1"}), "muted");
  room.accept({"id-1", "Play c1"}, command::Enter{});
  EXPECT_EQ(room->seats[1]->name, "Player 1");
  room.host(command::ChangeSettings{.spectator_chat = false});
  EXPECT_EQ(room.refusal(3, command::Rename{"Play c1"}), "muted");
}

TEST_F(Hosting, IsHandedOnlyToSomeoneWhoIsHere) {
  EXPECT_EQ(room.refusal(0, command::HandOver{"id-7"}), "bad_message");
  room.host(command::HandOver{"id-2"});
  EXPECT_EQ(room.refusal(0, command::Shuffle{}), "not_host");
}

}  // namespace
}  // namespace mancala::server
