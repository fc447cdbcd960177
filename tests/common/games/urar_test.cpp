#include "support/sandbox.hpp"

namespace mancala {
namespace {

TEST(Urar, TheRecordedGameHasFivePitsOfFour) {
  EXPECT_EQ(Sandbox("urar", {{"columns", 5}}).pits(), Grid(2, Numbers(5, 4)));
}

TEST(Urar, TheSeatsSowInOppositeDirectionsFromTheLiftedPit) {
  EXPECT_EQ(Sandbox("urar", {{"columns", 5}}).play("d1").pits(), (Grid{{4, 4, 4, 1, 5}, {4, 4, 4, 5, 5}}));
  EXPECT_EQ(Sandbox("urar", {{"columns", 5}}).set_turn(1).play("d2").pits(),
            (Grid{{4, 4, 4, 5, 5}, {4, 4, 4, 1, 5}}));
}

TEST(Urar, ASingleSeedCannotBePlayed) {
  EXPECT_EQ(Sandbox("urar").set_pits({{1, 2}, {2, 0}}).legal(), "b1");
}

TEST(Urar, ARowOfSinglesMustBeFed) {
  EXPECT_EQ(Sandbox("urar").set_pits({{2, 2}, {1, 0}}).legal(), "b1");
  EXPECT_EQ(Sandbox("urar").set_pits({{2, 2}, {2, 0}}).legal(), "a1 b1");
}

TEST(Urar, OneSeedFeedsEvenIfItLeavesNoMoveAndTheRestCountForNobody) {
  EXPECT_EQ(Sandbox("urar").set_pits({{2, 2}, {1, 0}}).set_stores({10, 13}).play("b1").result(),
            (Result{{1}, {10, 13}, "no-move"}));
}

TEST(Urar, TakingEverythingIsIllegal) {
  EXPECT_EQ(Sandbox("urar").set_pits({{3, 4}, {1, 1}}).legal(), "a1");
}

TEST(Urar, ASeatWhoseEveryMoveIsBarredHasNone) {
  EXPECT_EQ(Sandbox("urar").set_pits({{2, 0}, {2, 0}}).set_turn(1).play("a2").result(),
            (Result{{0, 1}, {0, 0}, "no-move"}));
}

TEST(Urar, ARunOfTwosAndFoursMayGoBackIntoTheOtherRow) {
  EXPECT_EQ(Sandbox("urar").set_pits({{1, 4}, {3, 2}}).play("b1").stores(), (Numbers{6, 0}));
}

TEST(Urar, ALastSeedInTheOtherRowCapturesNothing) {
  EXPECT_EQ(Sandbox("urar").set_pits({{0, 2}, {2, 1}}).play("b1").stores(), (Numbers{0, 0}));
}

TEST(Urar, FortyMovesWithoutACaptureEndTheGame) {
  Sandbox game("urar");
  EXPECT_FALSE(game.set_stores({3, 2}).set_idle_moves(38).play("a1").over());
  EXPECT_EQ(game.play("a2").result(), (Result{{0}, {3, 2}, "endless"}));
}

TEST(Urar, AMajorityDoesNotEndTheGame) {
  EXPECT_FALSE(Sandbox("urar").set_pits({{2, 0}, {3, 0}}).set_stores({20, 0}).play("a1").over());
}

TEST(Urar, WorkedExample) {
  Sandbox game("urar");
  EXPECT_EQ(game.play("a1").pits(), (Grid{{2, 9}, {8, 9}}));
  EXPECT_EQ(game.play("a2").pits(), (Grid{{4, 11}, {2, 11}}));
  EXPECT_EQ(game.play("b1").pits(), (Grid{{6, 3}, {5, 14}}));
  EXPECT_EQ(game.play("a2").pits(), (Grid{{7, 4}, {0, 15}}));
  EXPECT_EQ(game.stores(), (Numbers{0, 2}));
}

}  // namespace
}  // namespace mancala
