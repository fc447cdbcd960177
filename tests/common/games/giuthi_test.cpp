#include "support/sandbox.hpp"

namespace mancala {
namespace {

Sandbox small_giuthi(const std::map<std::string, int>& pits) {
  return Sandbox("giuthi", {{"columns", 5}}).set_only(pits);
}

TEST(Giuthi, TheSizeIsAnOption) {
  EXPECT_EQ(Sandbox("giuthi").pits(), Grid(2, Numbers(8, 6)));
  EXPECT_EQ(Sandbox("giuthi", {{"columns", 10}, {"seeds", 9}}).pits(), Grid(2, Numbers(10, 9)));
  EXPECT_NE(option_refusal("giuthi", {{"columns", 4}}), "");
}

TEST(Giuthi, AMoveLiftsAtLeastTwoAndNamesItsDirection) {
  EXPECT_EQ(small_giuthi({{"a1", 1}, {"b1", 2}}).legal(), "b1:ccw b1:cw");
}

TEST(Giuthi, EachLapTurnsBack) {
  EXPECT_EQ(small_giuthi({{"c1", 2}, {"e1", 1}}).play("c1:ccw").pits()[0], (Numbers{0, 0, 1, 2, 0}));
}

TEST(Giuthi, NoPitIsSkipped) {
  EXPECT_EQ(small_giuthi({{"a1", 10}, {"c2", 1}}).play("a1:ccw").pits(),
            (Grid{{0, 1, 1, 1, 1}, {0, 1, 2, 1, 1}}));
}

TEST(Giuthi, AMoveThatHasNotCrossedCapturesNothingAndIsFollowedByAnother) {
  const Sandbox game = small_giuthi({{"a1", 2}, {"e1", 2}, {"c2", 3}}).play("a1:ccw");
  EXPECT_EQ(game.stores(), (Numbers{0, 0}));
  EXPECT_EQ(game.legal(), "e1:ccw e1:cw");
}

TEST(Giuthi, EndingInTheOtherRowEndsTheTurn) {
  const Sandbox game = small_giuthi({{"d1", 3}, {"e1", 2}, {"a2", 2}}).play("e1:ccw");
  EXPECT_EQ(game.stores(), (Numbers{0, 0}));
  EXPECT_EQ(game.turn(), 1);
}

TEST(Giuthi, OppositeAnEmptyPitTheSeedStays) {
  const Sandbox game = small_giuthi({{"a1", 2}, {"e1", 2}, {"c2", 5}, {"d2", 2}}).play("e1:ccw");
  EXPECT_EQ(game.pits(), (Grid{{2, 0, 0, 1, 1}, {0, 0, 5, 0, 2}}));
  EXPECT_EQ(game.turn(), 1);
}

TEST(Giuthi, ACaptureWalksOnWhileYourPitIsEmptyAndTheirsIsNot) {
  EXPECT_EQ(small_giuthi({{"e1", 2}, {"a2", 2}, {"b2", 1}, {"c2", 5}, {"d2", 3}}).play("e1:ccw").stores(),
            (Numbers{9, 0}));
  EXPECT_EQ(small_giuthi({{"a1", 1}, {"e1", 2}, {"a2", 2}, {"b2", 1}, {"c2", 5}, {"d2", 3}})
                .play("e1:ccw")
                .stores(),
            (Numbers{7, 0}));
  EXPECT_EQ(small_giuthi({{"e1", 2}, {"a2", 2}, {"c2", 5}, {"d2", 3}}).play("e1:ccw").stores(),
            (Numbers{6, 0}));
}

TEST(Giuthi, ASeatWithOnlySinglesPassesEvenOnAnExtraMove) {
  EXPECT_EQ(small_giuthi({{"a1", 2}, {"e1", 2}}).play("e1:ccw").turn(), 0);
  EXPECT_EQ(small_giuthi({{"a1", 2}, {"a2", 2}}).play("a1:ccw").turn(), 1);
}

TEST(Giuthi, EachSeatKeepsItsRowWhenOnlySinglesAreLeft) {
  EXPECT_EQ(small_giuthi({{"a1", 1}, {"e1", 2}}).play("e1:ccw").result(), (Result{{1}, {1, 2}, "no-move"}));
}

TEST(Giuthi, EndlessSowingEndsTheTurnWithNoCaptureOrExtraMove) {
  const Sandbox game =
      small_giuthi({{"b1", 1}, {"c1", 3}, {"a2", 7}, {"b2", 1}, {"c2", 4}}).set_turn(1).play("c2:ccw");
  EXPECT_EQ(game.laps(1).size(), 1000U);
  EXPECT_EQ(game.stores(), (Numbers{0, 0}));
  EXPECT_EQ(game.turn(), 0);
}

TEST(Giuthi, AMajorityDoesNotEndTheGame) {
  EXPECT_FALSE(small_giuthi({{"a1", 2}, {"a2", 2}}).set_stores({50, 0}).play("a1:ccw").over());
}

TEST(Giuthi, WorkedExample) {
  Sandbox game("giuthi");
  EXPECT_EQ(game.play("a1:cw c2:cw").pits(), (Grid{{1, 3, 9, 0, 0, 9, 9, 9}, {10, 10, 1, 11, 0, 4, 9, 9}}));
  EXPECT_EQ(game.play("g1:ccw").pits(), (Grid{{1, 3, 9, 0, 0, 10, 1, 11}, {0, 12, 3, 0, 0, 6, 11, 11}}));
  EXPECT_EQ(game.stores(), (Numbers{16, 2}));
}

}  // namespace
}  // namespace mancala
