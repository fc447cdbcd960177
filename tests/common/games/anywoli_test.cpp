#include "support/sandbox.hpp"

namespace mancala {
namespace {

TEST(Anywoli, StartsWithTwelvePitsOfFour) {
  EXPECT_EQ(Sandbox("anywoli").pits(), Grid(2, Numbers(12, 4)));
}

TEST(Anywoli, AnOccupiedPitInEitherRowIsSownOn) {
  EXPECT_EQ(Sandbox("anywoli").set_only({{"k1", 1}, {"l1", 1}, {"k2", 4}}).play("k1").laps(0),
            (Numbers{1, 2, 5}));
}

TEST(Anywoli, NoPitIsSkipped) {
  EXPECT_EQ(Sandbox("anywoli").set_only({{"a1", 24}}).play("a1").pits(), Grid(2, Numbers(12, 1)));
}

TEST(Anywoli, AFourInPassingGoesToItsOwnerAndEarnsNoMove) {
  Sandbox game("anywoli");
  EXPECT_EQ(game.set_only({{"a1", 9}, {"l1", 2}, {"l2", 3}}).play("l1").stores(), (Numbers{0, 4}));
  EXPECT_EQ(game.turn(), 1);
}

TEST(Anywoli, ALastSeedFourGoesToTheSowerWhoMovesAgain) {
  Sandbox game("anywoli");
  game.set_only({{"a1", 1}, {"b1", 3}, {"e1", 9}, {"l1", 1}, {"l2", 3}, {"a2", 1}}).play("l1 a1");
  EXPECT_EQ(game.stores(), (Numbers{8, 0}));
  EXPECT_EQ(game.turn(), 0);
}

TEST(Anywoli, TheExtraMoveIsAnOption) {
  EXPECT_EQ(Sandbox("anywoli", {{"again", false}})
                .set_only({{"a1", 9}, {"l1", 1}, {"l2", 3}, {"a2", 1}})
                .play("l1")
                .turn(),
            1);
}

TEST(Anywoli, APitThatMerelyHoldsFourIsNotCaptured) {
  EXPECT_EQ(Sandbox("anywoli").set_only({{"a1", 2}, {"b1", 4}}).play("a1").at("b1"), 5);
}

TEST(Anywoli, ASeatWithNoSeedsPassesEvenOnAnExtraMove) {
  EXPECT_EQ(Sandbox("anywoli").set_only({{"a1", 1}, {"d1", 9}}).play("a1").turn(), 0);
  EXPECT_EQ(Sandbox("anywoli").set_only({{"l1", 1}, {"l2", 3}, {"a2", 9}}).play("l1").turn(), 1);
}

TEST(Anywoli, TheLastFourGoToWhoeverReceivedTheLatest) {
  EXPECT_EQ(Sandbox("anywoli").set_only({{"a1", 3}, {"l1", 2}, {"l2", 3}}).play("l1").result(),
            (Result{{1}, {0, 8}, "few-seeds"}));
}

TEST(Anywoli, TheBoardIsCountedBeforeAnExtraMove) {
  EXPECT_EQ(
      Sandbox("anywoli").set_only({{"a1", 4}, {"l1", 1}, {"l2", 3}}).set_stores({40, 48}).play("l1").result(),
      (Result{{0, 1}, {48, 48}, "few-seeds"}));
}

TEST(Anywoli, TheLastEightGoToTheFirstSeat) {
  Sandbox game("anywoli", {{"ending", "eight"}});
  EXPECT_EQ(game.set_only({{"a1", 3}, {"a2", 1}, {"e2", 8}}).set_turn(1).play("a2").result(),
            (Result{{0}, {8, 4}, "few-seeds"}));
}

TEST(Anywoli, AMajorityDoesNotEndTheGame) {
  EXPECT_FALSE(Sandbox("anywoli").set_only({{"a1", 1}, {"a2", 9}}).set_stores({60, 0}).play("a1").over());
}

TEST(Anywoli, EndlessPlayGivesEachSeatItsRow) {
  EXPECT_EQ(Sandbox("anywoli").set_only({{"a1", 1}, {"a2", 9}}).set_idle_moves(299).play("a1").result(),
            (Result{{1}, {1, 9}, "endless"}));
}

TEST(Anywoli, WorkedExample) {
  Sandbox game("anywoli");
  EXPECT_EQ(game.play("k1 b2 d1").pits(),
            (Grid{{3, 0, 8, 1, 1, 3, 8, 8, 8, 0, 0, 1}, {8, 2, 1, 7, 2, 0, 7, 7, 1, 2, 7, 7}}));
  EXPECT_EQ(game.play("d2").pits(),
            (Grid{{0, 1, 9, 0, 2, 0, 8, 8, 8, 0, 0, 1}, {9, 3, 2, 0, 2, 0, 7, 7, 1, 2, 7, 7}}));
  EXPECT_EQ(game.stores(), (Numbers{8, 4}));
  EXPECT_EQ(game.turn(), 1);
}

}  // namespace
}  // namespace mancala
