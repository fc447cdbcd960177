#include "support/sandbox.hpp"

namespace mancala {
namespace {

/// `f1` would take both of the opponent's pits.
Sandbox oware_grand_slam(const std::string& rule, int other_seeds = 3) {
  Sandbox game("oware", {{"grand-slam", rule}});
  return game.set_only({{"a1", other_seeds}, {"f1", 2}, {"f2", 1}, {"e2", 2}});
}

TEST(Oware, TwosAndThreesAreCapturedBackwards) {
  Sandbox game("oware");
  game.play("c1 e2 b1 a2 e1 d2");
  EXPECT_EQ(game.pits(), (Grid{{6, 0, 0, 7, 0, 7}, {2, 7, 7, 0, 1, 6}}));
  EXPECT_EQ(game.stores(), (Numbers{0, 5}));
}

TEST(Oware, ACaptureStopsAtYourOwnRow) {
  Sandbox game("oware");
  game.set_only({{"e1", 2}, {"f1", 1}, {"f2", 1}, {"a2", 1}}).play("e1");
  EXPECT_EQ(game.stores(), (Numbers{2, 0}));
  EXPECT_EQ(game.at("f1"), 2);
}

TEST(Oware, TheOriginPitIsSkipped) {
  EXPECT_EQ(Sandbox("oware").set_only({{"a1", 12}}).play("a1").pits(),
            (Grid{{0, 2, 1, 1, 1, 1}, {1, 1, 1, 1, 1, 1}}));
}

TEST(Oware, AnEmptyRowMustBeFed) {
  Sandbox game("oware");
  game.set_only({{"a1", 5}, {"e1", 2}});
  EXPECT_EQ(game.legal(), "e1");
  EXPECT_THAT(game.refusal("a1"), testing::HasSubstr("give your opponent seeds"));
}

TEST(Oware, ASeatThatCannotFeedKeepsItsRow) {
  EXPECT_EQ(Sandbox("oware").set_only({{"f1", 1}, {"e2", 1}}).play("f1").result(),
            (Result{{1}, {0, 2}, "no-move"}));
}

TEST(Oware, AGrandSlamCapturesNothing) {
  EXPECT_EQ(oware_grand_slam("no-capture").play("f1").stores(), (Numbers{0, 0}));
}

TEST(Oware, AGrandSlamThatCapturesKeepsTheMoversRowToo) {
  EXPECT_EQ(oware_grand_slam("capture").play("f1").result(), (Result{{0}, {8, 0}, "grand-slam"}));
}

TEST(Oware, AGrandSlamThatForfeitsGivesTheMoversRowAway) {
  EXPECT_EQ(oware_grand_slam("forfeit").play("f1").result(), (Result{{0}, {5, 3}, "grand-slam"}));
}

TEST(Oware, AForbiddenGrandSlamIsLegalOnlyWhenForced) {
  EXPECT_EQ(oware_grand_slam("forbidden").legal(), "a1");
  EXPECT_EQ(oware_grand_slam("forbidden", 0).play("f1").stores(), (Numbers{5, 0}));
}

TEST(Oware, AMajorityEndsTheGameAndLeavesTheRest) {
  Sandbox game("oware");
  game.set_only({{"f1", 1}, {"f2", 1}, {"a2", 5}}).set_stores({23, 18}).play("f1");
  EXPECT_EQ(game.result(), (Result{{0}, {25, 18}, "majority"}));
}

TEST(Oware, TheFirstRepetitionEndsTheGameAndTheStartCounts) {
  Sandbox game("oware");
  game.set_only({{"a1", 1}, {"f2", 1}}).play("a1 f2 b1 e2 c1 d2 d1 c2 e1 b2 f1 a2");
  EXPECT_EQ(game.result(), (Result{{0, 1}, {1, 1}, "repetition"}));
}

TEST(Oware, ThreeHundredIdleMovesEndTheGame) {
  Sandbox game("oware");
  game.edit([](Position& position) { position.idle_moves = 298; });
  EXPECT_FALSE(game.play("a1").over());
  EXPECT_EQ(game.play("a2").result(), (Result{{0}, {28, 20}, "endless"}));
}

TEST(Oware, MicroWariCapturesOnlyALastSeedInAnEmptyPitOpposite) {
  Sandbox game("oware", {{"variant", "micro-wari"}});
  EXPECT_EQ(game.set_only({{"f1", 2}, {"a2", 1}}).play("f1").stores(), (Numbers{1, 0}));
}

TEST(Oware, NanoWariEndsWithNothingGathered) {
  Sandbox game("oware", {{"variant", "micro-wari"}, {"columns", 1}, {"seeds", 4}});
  while (!game.over()) game.play(game.legal());
  EXPECT_EQ(game.result(), (Result{{0, 1}, {0, 0}, "repetition"}));
}

}  // namespace
}  // namespace mancala
