#include "support/sandbox.hpp"

namespace mancala {
namespace {

TEST(SulusNishtaw, TheFirstTwoMovesSowAFourOn) {
  for (const int moves : {0, 1}) {
    EXPECT_EQ(Sandbox("sulus-nishtaw").set_moves(moves).set_only({{"d2", 1}, {"f3", 3}}).play("d2").laps(0),
              (Numbers{1, 4}))
        << moves;
  }
}

TEST(SulusNishtaw, WorkedExampleOfAGift) {
  Sandbox game("sulus-nishtaw");
  EXPECT_EQ(game.play("f2 c2").pits(), (Grid{{1, 6, 6, 2, 0, 1}, {6, 0, 1, 7, 2, 3}, {6, 2, 1, 6, 1, 3}}));
  EXPECT_EQ(game.play("f2").traps(), (Traps{{"f3", 1}}));
}

TEST(SulusNishtaw, WorkedExampleOfARaid) {
  Sandbox game("sulus-nishtaw", {{"wegues", "raid"}});
  EXPECT_EQ(game.play("a1 c3 e2").traps(), (Traps{{"a2", 0}}));
  EXPECT_EQ(game.play("c3").pits(), (Grid{{0, 1, 8, 2, 0, 1}, {3, 0, 7, 8, 1, 2}, {9, 1, 0, 0, 8, 1}}));
  EXPECT_EQ(game.stores(), (Numbers{0, 2}));
  EXPECT_EQ(game.turn(), 1);
}

}  // namespace
}  // namespace mancala
