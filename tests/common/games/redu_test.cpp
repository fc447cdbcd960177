#include "support/sandbox.hpp"

namespace mancala {
namespace {

/// Seat 0 has made one step, and may take two seeds or go on.
Sandbox redu_zigzag(Sandbox game = Sandbox("redu")) {
  return game.set_pits({{2, 1, 1, 0, 5, 4}, {1, 2, 2, 4, 0, 6}})
      .set_stores({0, 0})
      .set_turn(0)
      .play("a1:ccw");
}

TEST(Redu, ThreeOrMoreSeedsGoEitherWay) {
  EXPECT_EQ(Sandbox("redu").play("c1:ccw").pits(), (Grid{{4, 4, 0, 5, 5, 5}, {4, 4, 4, 4, 4, 5}}));
  EXPECT_EQ(Sandbox("redu").play("c1:cw").pits(), (Grid{{5, 5, 0, 4, 4, 4}, {5, 5, 4, 4, 4, 4}}));
}

TEST(Redu, TheEmptiedPitIsSkipped) {
  EXPECT_EQ(Sandbox("redu").set_only({{"a1", 12}}).play("a1:ccw").pits()[0], (Numbers{0, 2, 1, 1, 1, 1}));
}

TEST(Redu, ALapCapturesTwosAndThreesBackwards) {
  EXPECT_EQ(Sandbox("redu")
                .set_only({{"f1", 4}, {"c2", 1}, {"d2", 2}, {"e2", 3}, {"f2", 1}})
                .play("f1:ccw")
                .stores(),
            (Numbers{5, 0}));
}

TEST(Redu, TheWholeRowMayBeTakenAndThenItPasses) {
  Sandbox game("redu");
  EXPECT_EQ(game.set_only({{"a1", 1}, {"b1", 3}, {"a2", 1}, {"b2", 2}}).play("b1:cw").stores(),
            (Numbers{5, 0}));
  EXPECT_EQ(game.turn(), 0);
}

TEST(Redu, OneSeedTakesOnlyTheOppositePitAtTwoOrThree) {
  EXPECT_EQ(Sandbox("redu").set_only({{"c1", 1}, {"b2", 2}, {"c2", 1}, {"d2", 2}}).play("c1").stores(),
            (Numbers{2, 0}));
  EXPECT_EQ(Sandbox("redu").set_only({{"c1", 1}, {"b2", 2}, {"c2", 2}, {"d2", 2}}).play("c1").stores(),
            (Numbers{3, 0}));
  EXPECT_EQ(Sandbox("redu").set_only({{"c1", 1}, {"c2", 3}}).play("c1").legal(), "c2:ccw c2:cw");
}

TEST(Redu, ALoneSeedMayBeTakenOrLeftBeforeANormalTurn) {
  Sandbox game("redu");
  EXPECT_EQ(game.set_only({{"a1", 3}, {"c1", 1}, {"f2", 1}}).play("c1").legal(), "leave take");
  EXPECT_EQ(Sandbox(game).play("leave").legal(), "c2 f2");
  EXPECT_EQ(game.play("take").legal(), "f2");
  EXPECT_EQ(game.stores(), (Numbers{0, 1}));
}

TEST(Redu, TakingYourOnlySeedIsFollowedByAPass) {
  EXPECT_EQ(Sandbox("redu").set_only({{"a1", 3}, {"c1", 1}}).play("c1 take").turn(), 0);
}

TEST(Redu, TwoSeedsNeedANeighbourAndAlwaysNameTheDirection) {
  EXPECT_EQ(Sandbox("redu").set_only({{"a1", 2}, {"c1", 2}, {"f1", 2}}).legal(), "a1:ccw c1:ccw c1:cw f1:cw");
}

TEST(Redu, TwoSinglesSideBySideZigzagTogether) {
  EXPECT_EQ(Sandbox("redu").set_only({{"a1", 1}, {"b1", 1}}).legal(), "a1 b1 b1:ccw");
  EXPECT_EQ(Sandbox("redu").set_only({{"b1", 1}, {"c1", 1}}).play("c1:ccw").pits(),
            (Grid{{0, 0, 0, 1, 0, 0}, {0, 0, 1, 0, 0, 0}}));
}

TEST(Redu, AZigzagGoesOnByItselfIfItCannotTake) {
  Sandbox game("redu");
  EXPECT_EQ(game.set_only({{"a1", 2}, {"b1", 1}}).play("a1:ccw").pits(),
            (Grid{{0, 0, 1, 0, 0, 0}, {1, 1, 0, 0, 0, 0}}));
  EXPECT_EQ(game.turn(), 1);
}

TEST(Redu, AZigzagTakesByItselfAtTheEndOfTheRow) {
  EXPECT_EQ(Sandbox("redu").set_only({{"e1", 2}, {"f1", 1}, {"e2", 1}}).play("e1:ccw").stores(),
            (Numbers{2, 0}));
}

TEST(Redu, TakingEndsTheTurn) {
  Sandbox game = redu_zigzag();
  EXPECT_EQ(game.legal(), "go take");
  EXPECT_EQ(game.play("take").stores(), (Numbers{2, 0}));
  EXPECT_EQ(game.turn(), 1);
}

TEST(Redu, TakingRunsBackOnlyThroughThisTurnsTwosAndThrees) {
  EXPECT_EQ(Sandbox("redu")
                .set_only({{"a1", 2}, {"b1", 1}, {"c1", 1}, {"a2", 1}, {"b2", 5}, {"c2", 1}})
                .play("a1:ccw go allow")
                .stores(),
            (Numbers{2, 0}));
  EXPECT_EQ(Sandbox("redu").set_only({{"b1", 2}, {"a2", 2}, {"b2", 1}}).play("b1:ccw").stores(),
            (Numbers{2, 0}));
}

TEST(Redu, GoingOnCanWinNothing) {
  EXPECT_EQ(
      Sandbox("redu").set_only({{"a1", 2}, {"b1", 1}, {"a2", 1}, {"b2", 5}}).play("a1:ccw go allow").stores(),
      (Numbers{0, 0}));
}

TEST(Redu, GoWaitsForTheOpponentsAnswer) {
  Sandbox game = redu_zigzag();
  const Grid before = game.pits();
  EXPECT_EQ(game.play("go").pits(), before);
  EXPECT_EQ(game.legal(), "allow demand");
  EXPECT_EQ(game.turn(), 1);
}

TEST(Redu, ADemandForcesTheCaptureAndPassesTheRight) {
  const Sandbox game = redu_zigzag().play("go demand");
  EXPECT_EQ(game.stores(), (Numbers{2, 0}));
  EXPECT_EQ(game.state("may_demand"), "[0]");
  EXPECT_EQ(game.turn(), 1);
}

TEST(Redu, WithoutTheRightThereIsNoDemand) {
  EXPECT_EQ(redu_zigzag(redu_zigzag().play("go demand")).play("go go").stores(), (Numbers{8, 0}));
}

TEST(Redu, TheRightPassesBackWhenItIsUsed) {
  Sandbox game = redu_zigzag().play("go demand");
  EXPECT_EQ(
      game.set_only({{"a1", 1}, {"f1", 5}, {"a2", 2}, {"b2", 1}}).play("a2:cw go demand").state("may_demand"),
      "[1]");
}

TEST(Redu, TwentyFiveEndTheGameAndEachSeatKeepsItsRow) {
  EXPECT_EQ(Sandbox("redu")
                .set_only({{"a1", 3}, {"c1", 1}, {"c2", 1}, {"f2", 4}})
                .set_stores({23, 16})
                .play("c1")
                .result(),
            (Result{{0}, {28, 20}, "majority"}));
}

TEST(Redu, AnEmptyBoardEndsTheGame) {
  EXPECT_EQ(Sandbox("redu").set_only({{"c1", 1}, {"c2", 1}}).set_stores({22, 24}).play("c1").result(),
            (Result{{0, 1}, {24, 24}, "no-seeds"}));
}

TEST(Redu, EndlessPlayCountsAnswersAndMayEndInMidTurn) {
  EXPECT_EQ(redu_zigzag(Sandbox("redu").set_idle_moves(298)).play("go").result(),
            (Result{{1}, {12, 16}, "endless"}));
}

TEST(Redu, WorkedExample) {
  const Sandbox game = redu_zigzag().play("go allow go allow");
  EXPECT_EQ(game.pits(), (Grid{{0, 0, 0, 1, 5, 4}, {0, 0, 0, 4, 0, 6}}));
  EXPECT_EQ(game.stores(), (Numbers{8, 0}));
  EXPECT_EQ(game.state("may_demand"), "[0,1]");
}

}  // namespace
}  // namespace mancala
