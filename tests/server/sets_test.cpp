#include "journalled_room.hpp"
#include "protocol/requests.hpp"

namespace mancala::server {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

class BestOfThree : public testing::Test {
 protected:
  BestOfThree() { room.fill_seats(); }
  void begin_set() {
    if (room->status() != Status::Playing) room.all_offer(OfferKind::Rematch);
    room.play_one_turn_each();
  }
  void lose_set(int who) {
    begin_set();
    room.accept(who, command::Resign{});
  }
  void draw_set() {
    begin_set();
    room.all_offer(OfferKind::Draw);
  }

  JournalledRoom room{GameRequest{.game = "kalah", .sets = 3}};
};

TEST_F(BestOfThree, TheStartAlternatesAndTheMatchEndsOnceNobodyCanCatchUp) {
  lose_set(1);
  EXPECT_THAT(room->match_winners(), IsEmpty());
  lose_set(1);
  EXPECT_THAT(room.line_up(), ElementsAre(1, 0));
  EXPECT_THAT(room->standing.half_points, ElementsAre(0, 4));
  EXPECT_THAT(room->match_winners(), ElementsAre(1));
}

TEST_F(BestOfThree, ADrawIsHalfAPointAndLevelPointsDrawTheMatch) {
  lose_set(1);
  draw_set();
  EXPECT_THAT(room->standing.half_points, ElementsAre(1, 3));
  EXPECT_THAT(room->match_winners(), IsEmpty());
  lose_set(0);
  EXPECT_THAT(room->match_winners(), ElementsAre(0, 1));
}

TEST_F(BestOfThree, ARematchAfterTheLastSetBeginsANewMatchInTheSameSeries) {
  lose_set(1);
  lose_set(1);
  begin_set();
  EXPECT_EQ(room->standing.sets_played, 0);
  EXPECT_THAT(room->standing.half_points, ElementsAre(0, 0));
  EXPECT_THAT(room->series.wins, ElementsAre(2, 0));
}

TEST_F(BestOfThree, ASetThatIsCalledOffIsPlayedAgainWithTheSameStart) {
  room.accept(1, command::Resign{});
  begin_set();
  EXPECT_THAT(room.line_up(), ElementsAre(0, 1));
  EXPECT_EQ(room->standing.sets_played, 0);
}

TEST_F(BestOfThree, OnlyANewClockKeepsTheMatch) {
  lose_set(1);
  room.host(command::Configure{{.game = "kalah", .clock = TimeControl{60s, 0s}, .sets = 3}});
  EXPECT_EQ(room->standing.sets_played, 1);
  room.host(command::Configure{{.game = "kalah", .sets = 5}});
  EXPECT_EQ(room->standing.sets_played, 0);
  lose_set(1);
  room.accept(1, command::Stand{});
  EXPECT_EQ(room->standing.sets_played, 0);
}

TEST(Sets, PartnersWinAMatchTogether) {
  JournalledRoom room(
      GameRequest{.game = "kalah-ring", .options = {{"seats", 4}, {"teams", true}}, .sets = 3});
  room.fill_seats();
  for (int set = 0; set < 2; ++set) {
    if (set > 0) room.all_offer(OfferKind::Rematch);
    room.play_one_turn_each();
    for (const int who : {1, 3}) room.accept(who, command::Resign{});
  }
  EXPECT_THAT(room.line_up(), ElementsAre(1, 2, 3, 0));
  EXPECT_THAT(room->match_winners(), ElementsAre(1, 3));
}

TEST(Sets, ASolitaireHasNone) {
  EXPECT_EQ(make_plan({.game = "tchuka-ruma", .sets = 3}, 1).error().code, "bad_option");
}

TEST(Sets, TheirNumberIsFromOneToTwentyFive) {
  const auto is_read = [](const std::string& sets) {
    return static_cast<bool>(parse_command(R"({"type":"configure","game":"kalah","sets":)" + sets + "}"));
  };
  for (const char* good : {"1", "25", "null"}) EXPECT_TRUE(is_read(good)) << good;
  for (const char* bad : {"0", "26", "-1", "2.5", "true", R"("3")", "4294967299"})
    EXPECT_FALSE(is_read(bad)) << bad;
}

}  // namespace
}  // namespace mancala::server
