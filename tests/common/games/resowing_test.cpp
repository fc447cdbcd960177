#include "support/sandbox.hpp"

namespace mancala {
namespace {

/// The turn that Omweso and Igisoro share.
class Resowing : public testing::TestWithParam<const char*> {
 protected:
  /// After a turn each, so that captures are allowed. Seat 1 has a move to spare in `h4`.
  static Sandbox with(std::map<std::string, int> pits) {
    pits.emplace("h4", 2);
    return Sandbox(GetParam())
        .set_only({{"a1", 2}, {"c1", 2}, {"a3", 2}, {"f4", 2}})
        .play("c1 f4")
        .set_only(pits);
  }
};

INSTANTIATE_TEST_SUITE_P(, Resowing, testing::Values("omweso", "igisoro"),
                         [](const auto& test) { return std::string(test.param); });

TEST_P(Resowing, AMoveLiftsAtLeastTwo) {
  EXPECT_EQ(with({{"c1", 1}, {"d1", 2}}).legal(), "d1");
}

TEST_P(Resowing, EachSeatSowsRoundItsOwnLoop) {
  EXPECT_EQ(with({{"a1", 2}, {"g1", 3}, {"b4", 3}}).play("g1 b4").pits(), (Grid{{2, 0, 0, 0, 0, 0, 0, 1},
                                                                                {0, 0, 0, 0, 0, 0, 1, 1},
                                                                                {1, 1, 0, 0, 0, 0, 0, 0},
                                                                                {1, 0, 0, 0, 0, 0, 0, 2}}));
}

TEST_P(Resowing, ALongLapFeedsItsOrigin) {
  EXPECT_EQ(with({{"c1", 16}}).play("c1").pits()[0], Numbers(8, 1));
}

TEST_P(Resowing, AnOccupiedOuterPitIsSownOn) {
  EXPECT_EQ(with({{"c1", 2}, {"e1", 1}, {"e3", 2}, {"e4", 2}}).play("c1").laps(0), (Numbers{2, 2}));
}

TEST_P(Resowing, ACaptureIsSownFromTheSameOrigin) {
  const Grid pits = with({{"d2", 1}, {"f2", 2}, {"d3", 1}, {"d4", 2}}).play("f2").pits();
  EXPECT_EQ(pits[1], (Numbers{0, 0, 1, 3, 2, 0, 0, 0}));
  EXPECT_EQ(pits[2][3] + pits[3][3], 0);
}

TEST_P(Resowing, ACaptureNeedsBothOpposingPitsAndAnOccupiedOneOfYours) {
  EXPECT_EQ(with({{"d2", 1}, {"f2", 2}, {"d3", 5}}).play("f2").at("d3"), 5);
  EXPECT_EQ(with({{"d2", 1}, {"f2", 2}, {"d4", 5}}).play("f2").at("d4"), 5);
  EXPECT_EQ(with({{"f2", 2}, {"d3", 5}, {"d4", 5}}).play("f2").at("d3"), 5);
}

TEST_P(Resowing, SeedsInTheOriginAreNotPickedUpWithACapture) {
  EXPECT_EQ(with({{"f2", 18}, {"d3", 1}, {"d4", 2}}).play("f2").pits()[1], (Numbers{1, 3, 1, 4, 0, 2, 0, 2}));
}

TEST_P(Resowing, EachSeatHasFourReversePits) {
  const bool omweso = std::string(GetParam()) == "omweso";
  std::string reversible;
  for (const char column : std::string("abcdefgh")) {
    for (const char row : std::string("1234")) {
      const std::string pit = {column, row};
      Sandbox game = with({}).set_turn(row > '2' ? 1 : 0);
      // Of two handfuls half a loop apart, one ends in the inner row.
      const auto reverses = [&](int seeds) {
        return game.set_pits(Grid(4, Numbers(8, seeds))).refusal(pit + ":cw").empty();
      };
      if (reverses(2) || reverses(10)) reversible += pit + " ";
    }
  }
  EXPECT_EQ(reversible, omweso ? "a1 a2 b1 b2 g3 g4 h3 h4 " : "a1 a4 b2 b3 g2 g3 h1 h4 ");
}

TEST_P(Resowing, ReversingMustCaptureOnThatVeryLap) {
  EXPECT_EQ(with({{"a1", 2}, {"b2", 1}, {"b3", 1}, {"b4", 1}}).legal(), "a1:ccw a1:cw");
  EXPECT_EQ(with({{"a1", 2}, {"b2", 1}, {"b3", 1}}).legal(), "a1");
  EXPECT_EQ(with({{"a1", 2}, {"b3", 1}, {"b4", 1}}).legal(), "a1");
}

TEST_P(Resowing, ALongReverseLapIsJudgedByThePitAsItWillBe) {
  EXPECT_EQ(with({{"b2", 16}, {"b3", 1}, {"b4", 1}}).legal(), "b2");
  EXPECT_EQ(with({{"b2", 17}, {"c3", 1}, {"c4", 1}}).legal(), "b2:ccw b2:cw");
}

TEST_P(Resowing, ReversingIsOptionalAndLastsOneLap) {
  Sandbox game = with({{"a1", 2}, {"b2", 1}, {"b3", 1}, {"b4", 2}});
  EXPECT_EQ(Sandbox(game).play("a1:ccw").at("b3"), 1);
  EXPECT_EQ(game.play("a1:cw").pits()[0], (Numbers{0, 1, 1, 1, 0, 0, 0, 0}));
  EXPECT_EQ(game.at("b3"), 0);
}

TEST_P(Resowing, ALaterHandfulThatMayReverseWaitsInTheHand) {
  Sandbox game = with({{"a1", 1}, {"c2", 3}, {"b3", 1}, {"b4", 1}}).play("c2");
  EXPECT_EQ(game.legal(), "ccw cw");
  EXPECT_EQ(game.turn(), 0);
  EXPECT_EQ(game.at("a1"), 0);
  EXPECT_EQ(game.state("hand") + game.state("origin"), R"(2"a1")");
  EXPECT_EQ(game.play("cw").at("b3"), 0);
  EXPECT_EQ(game.state("hand") + game.state("origin"), "0null");
}

TEST_P(Resowing, YouWinIfTheOpponentHasOnlySinglesWhateverTheScore) {
  EXPECT_EQ(with({{"c1", 2}, {"f4", 1}, {"g4", 1}, {"h4", 1}}).play("c1").result(),
            (Result{{0}, {2, 3}, "no-move"}));
}

TEST_P(Resowing, YourOwnSinglesLoseOnlyAfterTheOpponentsTurn) {
  Sandbox game = with({{"c1", 2}});
  EXPECT_FALSE(game.play("c1").over());
  EXPECT_EQ(game.play("h4").result(), (Result{{1}, {2, 2}, "no-move"}));
}

TEST_P(Resowing, EndlessSowingStopsAfterAThousandLaps) {
  Sandbox game = with({});
  // Each lap leaves the same pattern, three pits on.
  game.set_pits({{1, 2, 3, 0, 1, 2, 0, 1}, {0, 2, 1, 0, 2, 1, 0, 2}, Numbers(8, 0), Numbers(8, 2)});
  EXPECT_EQ(game.play("c1").laps(0), Numbers(1000, 3));
  EXPECT_EQ(game.turn(), 1);
}

TEST_P(Resowing, ThreeHundredMovesWithoutACaptureEndTheGame) {
  EXPECT_FALSE(with({{"c1", 3}}).set_idle_moves(298).play("c1").over());
  EXPECT_EQ(with({{"c1", 3}}).set_idle_moves(299).play("c1").result(), (Result{{0}, {3, 2}, "endless"}));
  EXPECT_FALSE(with({{"d2", 1}, {"f2", 2}, {"d3", 1}, {"d4", 2}}).set_idle_moves(299).play("f2").over());
}

TEST_P(Resowing, TwoThousandMovesEndTheGameOnceTheTurnIsOver) {
  Sandbox game = with({{"a1", 1}, {"c2", 3}, {"b3", 1}, {"b4", 1}}).set_moves(1999);
  EXPECT_FALSE(game.play("c2").over());
  EXPECT_EQ(game.play("ccw").result(), (Result{{0, 1}, {4, 4}, "endless"}));
}

}  // namespace
}  // namespace mancala
