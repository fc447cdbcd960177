#include "journalled_room.hpp"

namespace mancala::server {
namespace {

using testing::ElementsAre;

class Reserving : public testing::Test {
 protected:
  Reserving() { room.host(command::Reserve{0, "id-1"}); }
  JournalledRoom room{"kalah"};
};

TEST_F(Reserving, KeepsASeatFromEveryoneElseAndFromBots) {
  EXPECT_EQ(room.refusal(2, command::Sit{0}), "seat_taken");
  EXPECT_EQ(room.refusal(0, command::SeatBot{0, 1}), "seat_taken");
  room.accept(2, command::Enter{true});
  room.accept(3, command::Enter{true});
  EXPECT_THAT(room.line_up(), ElementsAre(-1, 2));
}

TEST_F(Reserving, SeatsItsPersonAsTheyComeInEvenWithSpectatorsOff) {
  room.accept(2, command::Sit{});
  room.host(command::ChangeSettings{.spectators = false});
  EXPECT_EQ(room.refusal(3, command::Enter{}), "no_spectators");
  room.accept(1, command::Enter{});
  EXPECT_THAT(room.line_up(), ElementsAre(1, 2));
  EXPECT_EQ(room->status(), Status::Playing);
}

TEST_F(Reserving, IsForTheHostAndOnlyOfASeatThatNobodyElseHolds) {
  room.accept(2, command::Sit{});
  EXPECT_EQ(room.refusal(2, command::Reserve{0}), "not_host");
  EXPECT_EQ(room.refusal(0, command::Reserve{1, "id-3"}), "seat_taken");
  EXPECT_EQ(room.refusal(0, command::Reserve{2, "id-3"}), "bad_message");
}

TEST_F(Reserving, EndsWhenTheHostSaysSoOrRemovesItsPerson) {
  room.host(command::Reserve{1, "id-2"});
  room.host(command::Reserve{0});
  room.host(command::Remove{"id-2"});
  EXPECT_TRUE(room->reserved.empty());
}

TEST_F(Reserving, FollowsItsPersonThroughARematchAndIntoASmallerGame) {
  room.accept(1, command::Enter{});
  room.accept(2, command::Sit{});
  room.accept(2, command::Resign{});
  room.all_offer(OfferKind::Rematch);
  EXPECT_THAT(room->reserved, ElementsAre(std::pair(1, "id-1")));

  room.accept(2, command::Resign{});
  room.host(command::Configure{{"torus", {{"seats", 4}}}});
  room.host(command::Reserve{3, "id-3"});
  room.host(command::Free{0});
  room.host(command::Configure{{"kalah"}});
  EXPECT_THAT(room->reserved, ElementsAre(std::pair(0, "id-1"), std::pair(1, "id-3")));
}

TEST_F(Reserving, ARoomThatTheServerHostsNeverPassesToAPlayer) {
  const Person server{PersonId(the_server)};
  RoomState hosted(fact::Opened{room->plan, false, server.id});
  Attendance here;
  here.arrive("id-1", {});
  EXPECT_EQ(next_deadline(hosted, here), std::nullopt);
  room.accept(server, command::Reserve{1, "id-2"});
  EXPECT_EQ(room->reserved.size(), 2) << "and it may do what any host may";
}

}  // namespace
}  // namespace mancala::server
