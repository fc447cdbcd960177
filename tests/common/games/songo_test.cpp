#include "support/sandbox.hpp"

namespace mancala {
namespace {

TEST(Songo, SowingIsClockwise) {
  EXPECT_EQ(Sandbox("songo").play("c1").pits(), (Grid{{6, 6, 0, 5, 5, 5, 5}, {6, 6, 6, 5, 5, 5, 5}}));
}

TEST(Songo, AGranaryGoesOnceRoundAndThenOnlyAlongTheOtherRow) {
  EXPECT_EQ(Sandbox("songo").set_only({{"g1", 22}, {"b2", 5}}).play("g1").pits(),
            (Grid{{1, 1, 1, 1, 1, 1, 0}, {3, 8, 2, 2, 2, 2, 2}}));
}

TEST(Songo, AHeadOfOneIsBarred) {
  Sandbox game("songo");
  EXPECT_EQ(game.set_only({{"a1", 1}, {"g1", 1}, {"b2", 1}}).legal(), "g1");
  EXPECT_THAT(game.refusal("a1"), testing::HasSubstr("too few seeds"));
  EXPECT_EQ(game.set_only({{"a1", 1}, {"a2", 1}, {"g2", 1}}).set_turn(1).legal(), "a2");
}

TEST(Songo, AHeadOfTwoIsBarredUnlessItEndsOnACapturingCount) {
  for (int seeds = 0; seeds <= 4; ++seeds) {
    EXPECT_EQ(Sandbox("songo").set_only({{"a1", 2}, {"g1", 1}, {"b2", seeds}, {"g2", 9}}).legal(),
              seeds >= 1 && seeds <= 3 ? "a1 g1" : "g1")
        << seeds;
  }
}

TEST(Songo, AHeadOfTwoIsAllowedEvenIfItsCaptureIsCancelled) {
  EXPECT_EQ(Sandbox("songo").set_only({{"a1", 2}, {"g1", 9}, {"a2", 1}, {"b2", 1}}).play("a1").stores(),
            (Numbers{0, 0}));
}

TEST(Songo, AnEmptyRowMustBeGivenSevenIfPossible) {
  EXPECT_EQ(Sandbox("songo").set_only({{"a1", 7}, {"b1", 9}, {"c1", 8}, {"g1", 14}}).legal(), "a1 b1 g1");
}

TEST(Songo, OtherwiseItMustBeGivenTheMost) {
  EXPECT_EQ(Sandbox("songo").set_only({{"a1", 3}, {"b1", 4}, {"c1", 4}, {"g1", 1}}).legal(), "a1 b1");
}

TEST(Songo, ABarredHeadDoesNotCountAsFeeding) {
  EXPECT_EQ(Sandbox("songo").set_only({{"a1", 2}, {"b1", 2}}).legal(), "b1");
}

TEST(Songo, TheGiftGoesToTheOpponentsStoreAndEndsTheGame) {
  Sandbox game("songo");
  EXPECT_EQ(game.set_only({{"a1", 2}, {"f1", 5}, {"g1", 6}}).set_stores({30, 27}).legal(), "a1");
  EXPECT_EQ(game.play("a1").result(), (Result{{0}, {41, 29}, "no-move"}));
}

TEST(Songo, TheGiftCanWinTheGameForTheOpponent) {
  EXPECT_EQ(Sandbox("songo").set_only({{"a1", 1}, {"g1", 6}}).set_stores({24, 39}).play("a1").result(),
            (Result{{1}, {24, 40}, "target"}));
}

TEST(Songo, ASeatThatCannotFeedKeepsItsRow) {
  EXPECT_EQ(Sandbox("songo")
                .set_only({{"f1", 4}, {"g1", 5}, {"g2", 3}})
                .set_stores({30, 28})
                .set_turn(1)
                .play("g2")
                .result(),
            (Result{{0}, {42, 28}, "no-move"}));
}

TEST(Songo, ABarredHeadAloneIsNoMove) {
  EXPECT_EQ(Sandbox("songo")
                .set_only({{"a1", 1}, {"a2", 1}, {"g2", 10}})
                .set_stores({29, 29})
                .set_turn(1)
                .play("a2")
                .result(),
            (Result{{1}, {30, 40}, "no-move"}));
}

TEST(Songo, TwosThreesAndFoursAreCapturedBackwards) {
  EXPECT_EQ(Sandbox("songo")
                .set_only({{"a1", 5}, {"a2", 1}, {"b2", 4}, {"c2", 3}, {"d2", 2}, {"e2", 1}, {"g2", 10}})
                .play("a1")
                .stores(),
            (Numbers{9, 0}));
}

TEST(Songo, AChainMayTakeTheFirstPitAndStopsThere) {
  EXPECT_EQ(
      Sandbox("songo").set_only({{"a1", 1}, {"b1", 3}, {"a2", 1}, {"b2", 1}, {"g2", 10}}).play("b1").stores(),
      (Numbers{4, 0}));
}

TEST(Songo, EndingInTheFirstPitTakesNothing) {
  EXPECT_EQ(Sandbox("songo").set_only({{"b1", 2}, {"a2", 1}, {"g2", 10}}).play("b1").stores(),
            (Numbers{0, 0}));
}

TEST(Songo, AGranaryEndingInTheFirstPitTakesItsLastSeedAlone) {
  for (const int seeds : {14, 21, 28}) {
    EXPECT_EQ(Sandbox("songo").set_only({{"g1", seeds}, {"a2", 1}}).play("g1").stores(), (Numbers{1, 0}))
        << seeds;
  }
}

TEST(Songo, AChainThatWouldEmptyTheRowTakesNothing) {
  EXPECT_EQ(
      Sandbox("songo").set_only({{"a1", 3}, {"g1", 10}, {"a2", 1}, {"b2", 1}, {"c2", 1}}).play("a1").stores(),
      (Numbers{0, 0}));
}

TEST(Songo, FortyWinAndLeaveTheRest) {
  EXPECT_EQ(
      Sandbox("songo").set_only({{"b1", 3}, {"b2", 1}, {"g2", 10}}).set_stores({38, 18}).play("b1").result(),
      (Result{{0}, {40, 18}, "target"}));
}

TEST(Songo, TheTargetMayBeThirtySix) {
  EXPECT_FALSE(
      Sandbox("songo").set_only({{"b1", 3}, {"b2", 1}, {"g2", 10}}).set_stores({34, 22}).play("b1").over());
  EXPECT_EQ(Sandbox("songo", {{"target", 36}})
                .set_only({{"b1", 3}, {"b2", 1}, {"g2", 10}})
                .set_stores({34, 22})
                .play("b1")
                .result(),
            (Result{{0}, {36, 22}, "target"}));
}

TEST(Songo, FewerThanTenSeedsEndTheGameAndThirtyNineOnlyDraw) {
  EXPECT_FALSE(Sandbox("songo").set_only({{"g1", 3}, {"g2", 7}}).play("g1").over());
  EXPECT_EQ(Sandbox("songo").set_only({{"g1", 3}, {"g2", 6}}).set_stores({36, 25}).play("g1").result(),
            (Result{{0, 1}, {39, 31}, "few-seeds"}));
}

TEST(Songo, EndlessPlayNeedsTheTargetToo) {
  EXPECT_EQ(Sandbox("songo")
                .set_only({{"g1", 3}, {"g2", 9}})
                .set_stores({36, 22})
                .set_idle_moves(299)
                .play("g1")
                .result(),
            (Result{{0, 1}, {39, 31}, "endless"}));
}

TEST(Songo, WorkedExampleOfAChain) {
  Sandbox game("songo");
  EXPECT_EQ(game.play("e1 g2 d1 b2 f1").pits(), (Grid{{8, 8, 9, 1, 2, 0, 7}, {8, 0, 7, 7, 6, 6, 1}}));
  EXPECT_EQ(game.play("e2").pits(), (Grid{{8, 8, 9, 0, 0, 1, 8}, {8, 0, 7, 7, 0, 7, 2}}));
  EXPECT_EQ(game.stores(), (Numbers{0, 5}));
}

TEST(Songo, WorkedExampleOfAGranary) {
  Sandbox game("songo");
  EXPECT_EQ(game.set_pits({{1, 0, 0, 16, 0, 0, 2}, {1, 0, 0, 0, 0, 1, 0}}).play("d1").pits(),
            (Grid{{2, 1, 1, 0, 1, 1, 3}, {0, 0, 0, 1, 1, 2, 1}}));
  EXPECT_EQ(game.stores(), (Numbers{7, 0}));
}

}  // namespace
}  // namespace mancala
