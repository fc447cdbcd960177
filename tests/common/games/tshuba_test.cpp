#include "support/sandbox.hpp"

namespace mancala {
namespace {

Sandbox small_tshuba(const std::map<std::string, int>& pits, Options options = {}) {
  options.emplace("columns", 4);
  return Sandbox("tshuba", options).set_only(pits);
}

TEST(Tshuba, TheBoardHasFiveSizesAndNeverSixColumns) {
  EXPECT_EQ(Sandbox("tshuba").pits(), Grid(4, Numbers(8, 2)));
  for (const int columns : {4, 10, 16, 22}) {
    EXPECT_EQ(Sandbox("tshuba", {{"columns", columns}}).pits(), Grid(4, Numbers(columns, 2)));
  }
  EXPECT_NE(option_refusal("tshuba", {{"columns", 6}}), "");
}

TEST(Tshuba, EachSeatSowsRoundItsOwnLoop) {
  EXPECT_EQ(small_tshuba({{"c1", 4}, {"c3", 3}}).play("c1 c3").pits(),
            (Grid{{0, 0, 0, 1}, {0, 1, 1, 1}, {0, 0, 0, 1}, {0, 0, 1, 1}}));
}

TEST(Tshuba, ALongLapFeedsThePitItCameFrom) {
  EXPECT_EQ(small_tshuba({{"a1", 8}, {"a4", 1}}).play("a1").pits()[0], Numbers(4, 1));
}

TEST(Tshuba, AnOccupiedPitIsSownOn) {
  EXPECT_EQ(small_tshuba({{"d1", 1}, {"d2", 1}, {"d3", 2}}).play("d1").laps(0), (Numbers{1, 2}));
}

TEST(Tshuba, AnEmptyInnerPitCapturesTheColumnAndItsSeedStays) {
  const Sandbox game = small_tshuba({{"d1", 1}, {"a3", 1}, {"d3", 2}, {"b4", 2}, {"d4", 3}}).play("d1");
  EXPECT_EQ(game.stores(), (Numbers{5, 0}));
  EXPECT_EQ(game.at("d2"), 1);
}

TEST(Tshuba, NothingIsTakenBehindAnEmptyPitOrFromTheOuterRow) {
  EXPECT_EQ(small_tshuba({{"d1", 1}, {"d4", 3}}).play("d1").legal(), "d4");
  EXPECT_EQ(small_tshuba({{"a1", 1}, {"b3", 2}, {"b4", 2}}).play("a1").stores(), (Numbers{0, 0}));
}

TEST(Tshuba, TheBonusTakesOneMorePitAloneAndEndsTheTurn) {
  Sandbox game = small_tshuba({{"d1", 1}, {"a3", 1}, {"d3", 2}, {"a4", 4}}).play("d1");
  EXPECT_EQ(game.legal(), "a3 a4");
  EXPECT_EQ(game.state("bonus"), "1");
  EXPECT_EQ(game.play("a3").stores(), (Numbers{3, 0}));
  EXPECT_EQ(game.state("bonus"), "0");
  EXPECT_EQ(game.turn(), 1);
}

TEST(Tshuba, AnOnlyBonusPitIsTakenWithoutAMove) {
  EXPECT_EQ(small_tshuba({{"d1", 1}, {"d3", 2}, {"a4", 3}}).play("d1").result(),
            (Result{{0}, {5, 0}, "empty-side"}));
}

TEST(Tshuba, TakingTheLastSeedWinsAndTheBonusLapses) {
  const Sandbox game = small_tshuba({{"d1", 1}, {"d3", 2}}).play("d1");
  EXPECT_EQ(game.result(), (Result{{0}, {2, 0}, "empty-side"}));
  EXPECT_EQ(game.state("bonus"), "0");
}

TEST(Tshuba, TwoBonusPitsAreChosenOneAtATime) {
  Sandbox game =
      small_tshuba({{"d1", 1}, {"a3", 1}, {"b3", 4}, {"d3", 2}, {"c4", 8}}, {{"bonus", 2}}).play("d1");
  EXPECT_EQ(game.state("bonus"), "2");
  EXPECT_EQ(game.play("c4").state("bonus"), "1");
  EXPECT_EQ(game.play("a3").stores(), (Numbers{11, 0}));
  EXPECT_EQ(game.turn(), 1);
}

TEST(Tshuba, TheSecondOfTwoLastBonusPitsNeedsNoMove) {
  EXPECT_EQ(small_tshuba({{"d1", 1}, {"a3", 1}, {"b3", 4}, {"d3", 2}}, {{"bonus", 2}}).play("d1 a3").result(),
            (Result{{0}, {7, 0}, "empty-side"}));
}

TEST(Tshuba, SinglesMayHaveToWaitForLargerPits) {
  EXPECT_EQ(small_tshuba({{"a1", 1}, {"c1", 2}}).legal(), "a1 c1");
  EXPECT_EQ(small_tshuba({{"a1", 1}, {"c1", 2}}, {{"singles", "last"}}).legal(), "c1");
}

TEST(Tshuba, ALastResortSingleNeedsAnEmptyPitAhead) {
  EXPECT_EQ(small_tshuba({{"a1", 1}, {"b1", 1}, {"a2", 1}, {"c2", 1}}, {{"singles", "last"}}).legal(),
            "b1 c2");
}

TEST(Tshuba, InALoopFullOfSinglesAnyMayStart) {
  EXPECT_EQ(small_tshuba({}, {{"singles", "last"}}).set_pits(Grid(4, Numbers(4, 1))).legal(),
            "a1 a2 b1 b2 c1 c2 d1 d2");
}

TEST(Tshuba, EndlessSowingStopsAfterAThousandLaps) {
  // Each lap leaves the same pattern, three pits on.
  const Sandbox game =
      small_tshuba({}).set_pits({{3, 1, 0, 2}, {1, 2, 0, 1}, {1, 1, 1, 1}, {1, 1, 1, 1}}).play("a1");
  EXPECT_EQ(game.laps(0), Numbers(1000, 3));
  EXPECT_EQ(game.turn(), 1);
}

TEST(Tshuba, EndlessPlayCanDraw) {
  EXPECT_EQ(small_tshuba({{"a1", 1}, {"a4", 1}}).set_stores({15, 15}).set_idle_moves(299).play("a1").result(),
            (Result{{0, 1}, {16, 16}, "endless"}));
}

TEST(Tshuba, WorkedExample) {
  Sandbox game("tshuba", {{"columns", 4}});
  EXPECT_EQ(game.play("a2").legal(), "b3 b4 c3 c4 d3 d4");
  EXPECT_EQ(game.play("c3").pits(), (Grid{{3, 0, 3, 3}, {1, 3, 3, 0}, {0, 2, 0, 2}, {0, 2, 2, 2}}));
  EXPECT_EQ(game.stores(), (Numbers{6, 0}));
}

}  // namespace
}  // namespace mancala
