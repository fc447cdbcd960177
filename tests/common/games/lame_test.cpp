#include "support/sandbox.hpp"

namespace mancala {
namespace {

TEST(Lame, EvenTheFirstMoveMakesAWegue) {
  EXPECT_EQ(Sandbox("lame").set_only({{"f1", 1}, {"f2", 3}}).play("f1").traps(), (Traps{{"f2", 1}}));
}

TEST(Lame, WorkedExampleOfAGift) {
  Sandbox game("lame");
  EXPECT_EQ(game.play("c1").pits(), (Grid{{6, 6, 2, 7, 1, 6}, {1, 0, 6, 6, 6, 1}}));
  EXPECT_EQ(game.play("e2").pits(), (Grid{{12, 5, 2, 13, 4, 0}, {1, 2, 3, 1, 3, 2}}));
  EXPECT_EQ(game.traps(), (Traps{{"e1", 0}}));
}

TEST(Lame, WorkedExampleOfARaid) {
  Sandbox game("lame", {{"wegues", "raid"}});
  EXPECT_EQ(game.play("a1 e2").traps(), (Traps{{"a1", 1}}));
  EXPECT_EQ(game.play("f1").pits(), (Grid{{3, 0, 2, 7, 2, 0}, {9, 9, 1, 3, 2, 8}}));
  EXPECT_EQ(game.stores(), (Numbers{2, 0}));
  EXPECT_EQ(game.turn(), 0);
}

}  // namespace
}  // namespace mancala
