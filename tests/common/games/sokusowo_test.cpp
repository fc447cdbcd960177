#include "support/sandbox.hpp"

namespace mancala {
namespace {

TEST(Sokusowo, TheColumnsAreAnOption) {
  EXPECT_EQ(Sandbox("sokusowo", {{"columns", 4}}).pits(), Grid(2, Numbers(4, 4)));
  EXPECT_NE(option_refusal("sokusowo", {{"columns", 5}}), "");
}

TEST(Sokusowo, ASingleSeedCannotBePlayed) {
  EXPECT_EQ(Sandbox("sokusowo").set_only({{"a1", 1}, {"b1", 2}}).legal(), "b1");
}

TEST(Sokusowo, EachLapInEitherRowPaysOneSeed) {
  EXPECT_EQ(Sandbox("sokusowo").set_only({{"a1", 3}, {"a2", 2}}).play("a1").stores(), (Numbers{1, 0}));
  EXPECT_EQ(Sandbox("sokusowo").set_only({{"f1", 2}, {"a2", 2}, {"f2", 2}}).play("f1").stores(),
            (Numbers{2, 0}));
}

TEST(Sokusowo, NoPitIsSkipped) {
  EXPECT_EQ(Sandbox("sokusowo").set_only({{"a1", 13}, {"a2", 1}}).play("a1").pits(),
            (Grid{{1, 1, 1, 1, 1, 1}, {2, 1, 1, 1, 1, 1}}));
}

TEST(Sokusowo, ASeatWithOnlySinglesEndsTheGameThoughTheOtherCouldMove) {
  EXPECT_EQ(Sandbox("sokusowo").set_only({{"a1", 2}, {"d1", 5}, {"a2", 1}}).play("a1").result(),
            (Result{{0}, {7, 1}, "no-move"}));
}

TEST(Sokusowo, AMajorityDoesNotEndTheGame) {
  EXPECT_FALSE(Sandbox("sokusowo").set_only({{"a1", 2}, {"a2", 2}}).set_stores({40, 0}).play("a1").over());
}

TEST(Sokusowo, WorkedExample) {
  Sandbox game("sokusowo");
  EXPECT_EQ(game.play("a1").pits(), (Grid{{1, 6, 6, 1, 5, 5}, {0, 5, 5, 5, 0, 5}}));
  EXPECT_EQ(game.stores(), (Numbers{4, 0}));
}

}  // namespace
}  // namespace mancala
