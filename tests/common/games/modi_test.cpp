#include "support/sandbox.hpp"

namespace mancala {
namespace {

Sandbox modi_under_way(const Grid& pits) {
  return Sandbox("modi").set_pits(pits).set_moves(2);
}

TEST(Modi, TheFirstSeedGoesBackIntoItsPit) {
  EXPECT_EQ(modi_under_way({{3, 0, 0}, {3, 0, 0}}).play("a1").pits(), (Grid{{1, 1, 1}, {3, 0, 0}}));
}

TEST(Modi, ASingleSeedCannotBePlayed) {
  EXPECT_EQ(modi_under_way({{1, 2, 0}, {3, 0, 0}}).legal(), "b1");
}

TEST(Modi, TwosFoursAndSixesAreCaptured) {
  for (int made = 1; made <= 8; ++made) {
    const int taken = made % 2 == 0 && made <= 6 ? made : 0;
    EXPECT_EQ(modi_under_way({{2, made - 1, 1}, {3, 0, 0}}).play("a1").stores(), (Numbers{taken, 0})) << made;
  }
}

TEST(Modi, ARunGoesBackRoundTheCorner) {
  EXPECT_EQ(modi_under_way({{0, 3, 3}, {3, 0, 5}}).play("b1").stores(), (Numbers{10, 0}));
}

TEST(Modi, TheStartingPitCanBeCaptured) {
  EXPECT_EQ(modi_under_way({{7, 0, 0}, {3, 2, 0}}).play("a1").stores(), (Numbers{6, 0}));
}

TEST(Modi, AnEmptyRowMustBeFedAndOneSeedIsEnough) {
  Sandbox game = modi_under_way({{2, 0, 2}, {0, 0, 0}});
  EXPECT_EQ(game.legal(), "c1");
  EXPECT_EQ(game.play("c1").result(), (Result{{0}, {3, 1}, "no-move"}));
}

TEST(Modi, TheWholeRowMayNotBeCaptured) {
  EXPECT_EQ(modi_under_way({{2, 0, 2}, {0, 0, 1}}).legal(), "a1");
}

TEST(Modi, ASeatWhoseEveryMoveWouldClearTheRowHasNone) {
  EXPECT_EQ(modi_under_way({{0, 0, 2}, {0, 1, 2}}).set_turn(1).play("c2").result(),
            (Result{{1}, {2, 3}, "no-move"}));
}

TEST(Modi, AMajorityDoesNotEndTheGame) {
  EXPECT_FALSE(modi_under_way({{3, 0, 0}, {3, 0, 0}}).set_stores({30, 0}).play("a1").over());
}

TEST(Modi, OnlyTheVeryFirstMoveCapturesNothing) {
  Sandbox game("modi");
  EXPECT_EQ(game.play("a1").pits(), (Grid{{2, 8, 8}, {8, 8, 8}}));
  EXPECT_EQ(game.play("a2").pits(), (Grid{{0, 9, 9}, {0, 9, 9}}));
  EXPECT_EQ(game.stores(), (Numbers{0, 6}));
}

}  // namespace
}  // namespace mancala
