#include "support/sandbox.hpp"

namespace mancala {
namespace {

/// Each seat plays a turn that would capture. Returns how many seeds each took from the outer row.
Numbers igisoro_attacks(Sandbox& game) {
  const int south =
      2 - game.set_only({{"d2", 1}, {"f2", 2}, {"d3", 1}, {"d4", 2}, {"h4", 2}}).play("f2").at("d4");
  const int north =
      2 - game.set_only({{"a1", 2}, {"e1", 2}, {"e2", 1}, {"c3", 2}, {"e3", 1}}).play("c3").at("e1");
  return {south, north};
}

TEST(Igisoro, TheSetUpFillsTheInnerOrTheOuterRows) {
  const Numbers full(8, 4);
  const Numbers empty(8, 0);
  EXPECT_EQ(Sandbox("igisoro").pits(), (Grid{empty, full, full, empty}));
  EXPECT_EQ(Sandbox("igisoro", {{"setup", "outer"}}).pits(), (Grid{full, empty, empty, full}));
}

TEST(Igisoro, EachSeatsFirstTurnCapturesNothing) {
  Sandbox game("igisoro");
  EXPECT_EQ(igisoro_attacks(game), (Numbers{0, 0}));
  EXPECT_EQ(igisoro_attacks(game), (Numbers{2, 2}));
}

TEST(Igisoro, TheOpeningMayLastTwoTurns) {
  Sandbox game("igisoro", {{"opening", 2}});
  EXPECT_EQ(igisoro_attacks(game), (Numbers{0, 0}));
  EXPECT_EQ(igisoro_attacks(game), (Numbers{0, 0}));
  EXPECT_EQ(igisoro_attacks(game), (Numbers{2, 2}));
}

TEST(Igisoro, NothingReversesInTheOpening) {
  EXPECT_EQ(Sandbox("igisoro").set_only({{"a1", 2}, {"b2", 1}, {"b3", 1}, {"b4", 1}}).legal(), "a1");
}

TEST(Igisoro, CapturingAtBothEndsDoesNotWin) {
  Sandbox game("igisoro");
  game.play("a2 c3")
      .set_only({{"g1", 2}, {"a2", 1}, {"h2", 1}, {"a3", 1}, {"h3", 4}, {"a4", 1}, {"d4", 2}, {"h4", 5}})
      .play("g1");
  EXPECT_EQ(game.result(), (Result{{}, {15, 2}, "still going"}));
}

TEST(Igisoro, WorkedExample) {
  Sandbox game("igisoro");
  EXPECT_EQ(game.play("a2 c3").pits(), (Grid{{1, 1, 1, 1, 0, 0, 0, 0},
                                             {0, 4, 4, 4, 4, 4, 4, 4},
                                             {4, 4, 0, 5, 5, 5, 0, 5},
                                             {0, 0, 0, 0, 1, 1, 1, 1}}));
  EXPECT_EQ(game.play("b2:cw cw").pits()[0], (Numbers{2, 2, 2, 2, 1, 0, 0, 0}));
  EXPECT_EQ(game.pits()[1], (Numbers{1, 0, 6, 6, 6, 6, 5, 5}));
}

}  // namespace
}  // namespace mancala
