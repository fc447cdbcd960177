#include "support/sandbox.hpp"

namespace mancala {
namespace {

/// `g1` captures in column `h`, and those seeds capture in column `a`.
Sandbox omweso_both_ends(const Options& options) {
  return Sandbox("omweso", options)
      .set_only({{"g1", 2}, {"a2", 1}, {"h2", 1}, {"a3", 1}, {"h3", 4}, {"a4", 1}, {"d4", 2}, {"h4", 5}})
      .play("g1");
}

TEST(Omweso, StartsWithFoursInTheOuterRows) {
  EXPECT_EQ(Sandbox("omweso").pits(), (Grid{Numbers(8, 4), Numbers(8, 0), Numbers(8, 0), Numbers(8, 4)}));
  EXPECT_EQ(Sandbox("omweso").state("reserve"), "[0,0]");
}

TEST(Omweso, AFreeSetUpPlacesThirtyTwoSeedsEach) {
  Sandbox game("omweso", {{"setup", "free"}});
  EXPECT_EQ(game.state("reserve"), "[32,32]");
  EXPECT_EQ(game.legal(), "a1 a2 b1 b2 c1 c2 d1 d2 e1 e2 f1 f2 g1 g2 h1 h2");
  for (const char* pit : {"c2", "f4"}) {
    for (int seed = 0; seed < 32; ++seed) game.play(pit);
    EXPECT_EQ(game.at(pit), 32);
  }
  EXPECT_EQ(game.legal(), "c2");
  EXPECT_EQ(game.idle_moves(), 64);
}

TEST(Omweso, TheFirstTurnMayCapture) {
  EXPECT_EQ(
      Sandbox("omweso").set_only({{"d2", 1}, {"f2", 2}, {"d3", 1}, {"d4", 2}, {"h4", 2}}).play("f2").at("d4"),
      0);
}

TEST(Omweso, ReversingIsAnOption) {
  EXPECT_EQ(
      Sandbox("omweso", {{"reverse", false}}).set_only({{"a1", 2}, {"b2", 1}, {"b3", 1}, {"b4", 1}}).legal(),
      "a1");
}

TEST(Omweso, SeedsCapturedAnticlockwiseMayReverse) {
  EXPECT_EQ(Sandbox("omweso")
                .set_only({{"b1", 7}, {"a2", 1}, {"h2", 1}, {"a3", 1}, {"h3", 1}, {"a4", 1}, {"h4", 1}})
                .play("b1")
                .legal(),
            "ccw cw");
}

TEST(Omweso, CapturingAtBothEndsInOneTurnWins) {
  EXPECT_EQ(omweso_both_ends({}).result(), (Result{{0}, {15, 2}, "both-ends"}));
}

TEST(Omweso, TheWinAtBothEndsIsAnOption) {
  EXPECT_EQ(omweso_both_ends({{"both-ends", false}}).turn(), 1);
}

TEST(Omweso, TheEndsDoNotAddUpOverTurns) {
  Sandbox game("omweso");
  EXPECT_EQ(game.set_only({{"g1", 2}, {"h2", 1}, {"h3", 1}, {"d4", 2}, {"h4", 1}}).play("g1").at("h3"), 0);
  EXPECT_EQ(
      game.set_only({{"a2", 1}, {"c2", 2}, {"a3", 1}, {"a4", 1}, {"d4", 2}}).set_turn(0).play("c2").at("a3"),
      0);
  EXPECT_FALSE(game.over());
}

TEST(Omweso, TheThousandLapsAreCountedOverTheWholeTurn) {
  Sandbox game("omweso");
  // Two captures set up a pattern that each lap moves five pits on.
  game.set_pits({{0, 1, 2, 3, 4, 0, 1, 2},
                 {3, 2, 1, 1, 1, 0, 4, 3},
                 {0, 0, 2, 1, 0, 0, 0, 0},
                 {0, 0, 3, 1, 0, 0, 0, 2}});
  EXPECT_EQ(game.play("a2:cw").laps(0).size(), 1U);
  EXPECT_EQ(game.play("cw").laps(0).size(), 999U);
  EXPECT_EQ(game.turn(), 1);
}

TEST(Omweso, WorkedExample) {
  Sandbox game("omweso");
  EXPECT_EQ(game.play("e1 c4 d1 f4").pits(), (Grid{{4, 4, 4, 0, 1, 6, 6, 0},
                                                   {0, 0, 1, 1, 1, 1, 1, 2},
                                                   {2, 2, 1, 1, 1, 0, 0, 0},
                                                   {6, 0, 1, 5, 5, 0, 4, 4}}));
  EXPECT_EQ(game.play("b1:cw").state("hand"), "2");
  EXPECT_EQ(game.state("origin"), R"("b1")");
  EXPECT_EQ(game.play("ccw").pits()[0], (Numbers{5, 0, 5, 1, 1, 6, 6, 0}));
}

}  // namespace
}  // namespace mancala
