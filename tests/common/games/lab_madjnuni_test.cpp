#include "support/sandbox.hpp"

namespace mancala {
namespace {

/// Seat 1 is to keep or swap.
Sandbox lab_laid_out(const std::string& chain = "ahead") {
  return Sandbox("lab-madjnuni", {{"handful", 10}, {"chain", chain}}).play("a1 a1 a1 a1 a1 a1 b2");
}

Sandbox lab_under_way(const std::map<std::string, int>& pits, const std::string& chain = "ahead") {
  return lab_laid_out(chain).play("keep").set_only(pits);
}

TEST(LabMadjnuni, AHandfulGoesIntoAnyPit) {
  Sandbox game("lab-madjnuni");
  EXPECT_EQ(game.legal(), "a1 a2 b1 b2 c1 c2 d1 d2 e1 e2 f1 f2 g1 g2");
  EXPECT_EQ(game.play("c2 c2").pits(), (Grid{{2, 2, 2, 2, 2, 2, 2}, {2, 2, 12, 2, 2, 2, 2}}));
  EXPECT_EQ(game.state("hand"), "60");
}

TEST(LabMadjnuni, TheLayOutLastsUntilTheHandIsEmptyAndCountsAsIdleMoves) {
  for (const int handful : {1, 5, 10}) {
    Sandbox game("lab-madjnuni", {{"handful", handful}});
    for (int laid = 0; laid < 70; laid += handful) game.play("a1");
    EXPECT_EQ(game.legal(), "keep swap");
    EXPECT_EQ(game.turn(), 1);
    EXPECT_EQ(game.play("keep").idle_moves(), (70 / handful) + 1);
  }
}

TEST(LabMadjnuni, KeepLeavesTheBoardAndSeatZeroSows) {
  const Sandbox game = lab_laid_out().play("keep");
  EXPECT_EQ(game.pits(), (Grid{{62, 2, 2, 2, 2, 2, 2}, {2, 12, 2, 2, 2, 2, 2}}));
  EXPECT_EQ(game.legal(), "g1");
}

TEST(LabMadjnuni, SwapTurnsTheBoardAndSeatOneSows) {
  const Sandbox game = lab_laid_out().play("swap");
  EXPECT_EQ(game.pits(), (Grid{{2, 2, 2, 2, 2, 12, 2}, {2, 2, 2, 2, 2, 2, 62}}));
  EXPECT_EQ(game.legal(), "a2");
}

TEST(LabMadjnuni, TheRightmostOccupiedPitIsTheOnlyMove) {
  Sandbox game = lab_under_way({{"a1", 5}, {"c1", 1}, {"c2", 1}, {"g2", 5}});
  EXPECT_EQ(game.legal(), "c1");
  EXPECT_EQ(game.play("c1").legal(), "c2");
}

TEST(LabMadjnuni, AnEmptyRowPasses) {
  EXPECT_EQ(lab_under_way({{"a1", 5}, {"c1", 1}}).play("c1").turn(), 0);
}

TEST(LabMadjnuni, NoPitIsSkipped) {
  EXPECT_EQ(lab_under_way({{"g1", 14}}).play("g1").pits(), Grid(2, Numbers(7, 1)));
}

TEST(LabMadjnuni, AnyCountButOneTwoOrFourIsSownOn) {
  EXPECT_EQ(lab_under_way({{"g1", 1}, {"g2", 2}, {"d2", 5}}).play("g1").laps(0), (Numbers{1, 3, 6}));
}

TEST(LabMadjnuni, ACaptureTakesTheOppositePitAndRunsAhead) {
  EXPECT_EQ(lab_under_way({{"d1", 7}, {"e1", 1}, {"f1", 5}, {"g1", 2}, {"d2", 3}, {"e2", 4}, {"f2", 1}})
                .play("g1")
                .stores(),
            (Numbers{12, 0}));
}

TEST(LabMadjnuni, ACaptureMayBeInYourOwnRow) {
  EXPECT_EQ(lab_under_way({{"b1", 3}, {"g1", 9}}).play("g1").stores(), (Numbers{5, 0}));
}

TEST(LabMadjnuni, ARunNeverTurnsTheCorner) {
  EXPECT_EQ(lab_under_way({{"a1", 4}, {"b1", 2}, {"g1", 7}, {"a2", 1}}).play("g1").stores(), (Numbers{6, 0}));
}

TEST(LabMadjnuni, ARunMayGoBehindInstead) {
  EXPECT_EQ(lab_under_way({{"a1", 9}, {"f1", 5}, {"g1", 2}, {"e2", 2}, {"f2", 1}, {"g2", 3}}, "behind")
                .play("g1")
                .stores(),
            (Numbers{11, 0}));
}

TEST(LabMadjnuni, FiftyEndTheGameAndEachSeatKeepsItsRow) {
  EXPECT_EQ(
      lab_under_way({{"a1", 5}, {"g1", 1}, {"b2", 6}, {"g2", 1}}).set_stores({48, 37}).play("g1").result(),
      (Result{{0}, {55, 43}, "target"}));
}

TEST(LabMadjnuni, ThreeSeedsLeftEndTheGame) {
  EXPECT_EQ(
      lab_under_way({{"a1", 1}, {"g1", 1}, {"b2", 2}, {"g2", 1}}).set_stores({46, 47}).play("g1").result(),
      (Result{{0, 1}, {49, 49}, "few-seeds"}));
  EXPECT_FALSE(lab_under_way({{"a1", 2}, {"g1", 1}, {"b2", 2}, {"g2", 1}}).play("g1").over());
}

TEST(LabMadjnuni, EndlessSowingStopsAfterAThousandLaps) {
  // Each lap leaves the same pattern, three pits on.
  EXPECT_EQ(lab_under_way({}).set_pits({{0, 2, 1, 0, 2, 1, 3}, {1, 2, 0, 1, 2, 0, 1}}).play("g1").laps(0),
            Numbers(1000, 3));
}

TEST(LabMadjnuni, TheSecondSeatWinsLabRoseya) {
  Sandbox game("lab-madjnuni");
  game.play("a1 b1 c1 d1 e1 f1 g1 a2 b2 c2 d2 e2 f2 g2 keep g1");
  EXPECT_EQ(game.pits(), (Grid{{10, 10, 1, 10, 10, 10, 0}, {2, 10, 0, 10, 10, 10, 0}}));
  EXPECT_EQ(game.play("a2").stores(), (Numbers{5, 16}));
  for (int turn = 3; turn <= 20; ++turn) game.play(game.legal());
  EXPECT_EQ(game.result(), (Result{{1}, {38, 60}, "target"}));
}

}  // namespace
}  // namespace mancala
