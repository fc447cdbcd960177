#include "support/sandbox.hpp"

namespace mancala {
namespace {

Sandbox alemungula_variant(const std::string& variant) {
  return Sandbox("alemungula", {{"variant", variant}});
}

TEST(Alemungula, OnlyTheMiddlePitChoosesItsDirection) {
  EXPECT_EQ(Sandbox("alemungula").legal(), "a1 b1 c1:ccw c1:cw d1 e1");
  EXPECT_EQ(Sandbox("alemungula").set_turn(1).legal(), "a2 b2 c2:ccw c2:cw d2 e2");
}

TEST(Alemungula, APitSowsTowardsTheNearerEnd) {
  EXPECT_EQ(Sandbox("alemungula").play("b1").pits(), (Grid{{6, 0, 5, 5, 5}, {6, 6, 6, 6, 5}}));
  EXPECT_EQ(Sandbox("alemungula").play("d1").pits(), (Grid{{5, 5, 5, 0, 6}, {5, 6, 6, 6, 6}}));
  EXPECT_EQ(Sandbox("alemungula").set_turn(1).play("d2").pits(), (Grid{{5, 6, 6, 6, 6}, {5, 5, 5, 0, 6}}));
}

TEST(Alemungula, TheOriginIsSownOnASecondLap) {
  EXPECT_EQ(Sandbox("alemungula").set_only({{"e1", 10}}).play("e1").pits(), Grid(2, Numbers(5, 1)));
}

TEST(Alemungula, ASeedMovedAcrossCannotBeTakenBackForOneMove) {
  Sandbox game("alemungula");
  EXPECT_EQ(game.set_only({{"b1", 1}, {"e1", 1}, {"b2", 1}}).play("e1").legal(), "b2");
  EXPECT_THAT(game.refusal("e2"), testing::HasSubstr("just been moved across"));
  EXPECT_EQ(game.play("b2 b1").legal(), "a2 e2");
}

TEST(Alemungula, OnlyASingleSeedIntoAnEmptyPitIsBarred) {
  EXPECT_EQ(Sandbox("alemungula").set_only({{"e1", 1}, {"e2", 2}}).play("e1").legal(), "e2");
  EXPECT_EQ(Sandbox("alemungula").set_only({{"d1", 2}}).play("d1").legal(), "e2");
}

TEST(Alemungula, AnEmptyRowNeedNotBeFed) {
  EXPECT_EQ(Sandbox("alemungula").set_only({{"b1", 1}, {"e1", 1}}).legal(), "b1 e1");
}

TEST(Alemungula, TwosAndFoursAreCapturedBackwards) {
  EXPECT_EQ(Sandbox("alemungula")
                .set_only({{"e1", 4}, {"e2", 1}, {"d2", 2}, {"c2", 3}, {"b2", 1}})
                .play("e1")
                .stores(),
            (Numbers{6, 0}));
}

TEST(Alemungula, YourOwnRowIsNeverCaptured) {
  EXPECT_EQ(Sandbox("alemungula").set_only({{"d1", 1}, {"e1", 1}, {"a2", 1}}).play("d1").stores(),
            (Numbers{0, 0}));
  EXPECT_EQ(Sandbox("alemungula").set_only({{"d1", 2}, {"e1", 1}, {"e2", 1}, {"a2", 1}}).play("d1").stores(),
            (Numbers{2, 0}));
}

TEST(Alemungula, TheWholeRowMayBeTaken) {
  EXPECT_EQ(Sandbox("alemungula").set_only({{"d1", 3}, {"e2", 1}, {"d2", 3}}).play("d1").result(),
            (Result{{0}, {7, 0}, "grand-slam"}));
}

TEST(Alemungula, AMajorityEndsTheGameAndLeavesTheRest) {
  EXPECT_EQ(Sandbox("alemungula")
                .set_only({{"e1", 1}, {"e2", 1}, {"a2", 3}})
                .set_stores({24, 10})
                .play("e1")
                .result(),
            (Result{{0}, {26, 10}, "majority"}));
}

TEST(Alemungula, ABarredSeedIsNoMove) {
  EXPECT_EQ(Sandbox("alemungula").set_only({{"a1", 2}, {"e1", 1}}).play("e1").result(),
            (Result{{0}, {2, 1}, "no-move"}));
}

TEST(Alemungula, UmElBagaraSowsNoSingleSeed) {
  EXPECT_EQ(alemungula_variant("um-el-bagara").set_only({{"a1", 1}, {"b1", 2}}).legal(), "b1");
}

TEST(Alemungula, UmElBagaraPassesUntilNeitherSeatCanMove) {
  Sandbox game = alemungula_variant("um-el-bagara");
  EXPECT_EQ(game.set_only({{"a1", 2}, {"d1", 2}, {"b2", 1}}).play("d1").turn(), 0);
  EXPECT_EQ(game.play("a1").result(), (Result{{0}, {3, 2}, "no-move"}));
}

TEST(Alemungula, UmElTuweisatHasThreePitsOfThree) {
  const Sandbox game = alemungula_variant("um-el-tuweisat");
  EXPECT_EQ(game.pits(), Grid(2, Numbers(3, 3)));
  EXPECT_EQ(game.legal(), "a1 b1:ccw b1:cw c1");
}

TEST(Alemungula, UmElTuweisatCapturesOnlyTwosAndTenWins) {
  Sandbox game = alemungula_variant("um-el-tuweisat");
  EXPECT_EQ(game.set_only({{"c1", 2}, {"b2", 3}}).play("c1").stores(), (Numbers{0, 0}));
  game.set_only({{"c1", 2}, {"c2", 3}, {"b2", 1}}).set_stores({8, 0}).set_turn(0);
  EXPECT_EQ(game.play("c1").result(), (Result{{0}, {10, 0}, "majority"}));
}

TEST(Alemungula, WorkedExample) {
  Sandbox game("alemungula");
  EXPECT_EQ(game.play("e1 d2 e1 c2:cw d1 a2").pits(), (Grid{{8, 8, 8, 1, 3}, {0, 7, 1, 3, 11}}));
  EXPECT_EQ(game.play("e1").pits(), (Grid{{8, 8, 8, 1, 0}, {0, 7, 0, 0, 12}}));
  EXPECT_EQ(game.stores(), (Numbers{6, 0}));
}

}  // namespace
}  // namespace mancala
