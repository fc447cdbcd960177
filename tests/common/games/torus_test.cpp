#include <numeric>

#include "support/sandbox.hpp"

namespace mancala {
namespace {

Sandbox torus_with(const std::map<std::string, int>& pits, Options options = {}) {
  Grid layout(4, Numbers(8));
  for (const auto& [pit, seeds] : pits) layout[pit[1] - '1'][pit[0] - 'a'] = seeds;
  options["pits"] = layout;
  return Sandbox("torus", options);
}

TEST(Torus, LessonOneCapturesTheNextPit) {
  EXPECT_EQ(torus_with({{"b3", 4}, {"g3", 5}}).play("b3:e").result(), (Result{{0}, {5, 0}, "majority"}));
}

TEST(Torus, LessonTwoSteersEachRelay) {
  Sandbox game = torus_with({{"d1", 1}, {"f1", 2}, {"c2", 1}, {"d3", 9}, {"f3", 1}, {"a4", 1}});
  game.play("d1:nw");
  EXPECT_EQ(game.state("relay"), R"("c2")");
  EXPECT_EQ(game.legal(), "e n ne nw s se sw w");
  EXPECT_EQ(game.play("nw ne").stores(), (Numbers{9, 0}));
}

TEST(Torus, LessonThreeFeedsAStrongTrap) {
  Sandbox game = torus_with({{"f1", 6}, {"d3", 3}, {"g3", 7}});
  EXPECT_EQ(game.play("f1:se").traps(), (Traps{{"d3", 0}}));
  EXPECT_EQ(game.play("a2:n g3:w").result(), (Result{{0}, {9, 0}, "majority"}));
}

TEST(Torus, LessonFourDestroysATrapByLiftingIt) {
  Sandbox game = torus_with({{"h1", 1}, {"a2", 9}, {"c2", 1}, {"d3", 3}});
  game.play("c2:ne h1:w d3:se");
  EXPECT_EQ(game.traps(), Traps{});
  EXPECT_EQ(game.stores(), (Numbers{9, 0}));
}

TEST(Torus, ALapOfOneSeedCapturesNothing) {
  EXPECT_EQ(torus_with({{"f3", 1}, {"d3", 9}}).play("f3:w").stores(), (Numbers{0, 0}));
}

TEST(Torus, AWeakTrapTakesOneSeed) {
  Sandbox game = torus_with({{"a1", 3}, {"c1", 4}, {"a3", 9}}, {{"traps", "weak"}});
  EXPECT_EQ(game.set_traps({{"c1", 1}}).play("a1:e").pits()[0], (Numbers{0, 1, 5, 1, 0, 0, 0, 0}));
}

TEST(Torus, AnotherSeatsTrapIsNeitherLiftedNorCaptured) {
  Sandbox game = torus_with({{"a1", 2}, {"d1", 4}, {"a3", 9}});
  EXPECT_THAT(game.set_traps({{"d1", 1}}).refusal("d1:e"), testing::HasSubstr("trap"));
  EXPECT_EQ(game.play("a1:e").stores(), (Numbers{0, 0}));
}

TEST(Torus, YourOwnTrapIsCapturedAndStaysYours) {
  Sandbox game = torus_with({{"a1", 2}, {"d1", 4}, {"a3", 9}});
  EXPECT_EQ(game.set_traps({{"d1", 0}}).play("a1:e").stores(), (Numbers{4, 0}));
  EXPECT_EQ(game.traps(), (Traps{{"d1", 0}}));
}

TEST(Torus, ALapThatComesRoundEndsTheTurnOnlyWithCircuitStop) {
  EXPECT_EQ(torus_with({{"a1", 5}}).play("a1:n").turn(), 0);
  EXPECT_EQ(torus_with({{"a1", 5}}, {{"circuit", "stop"}}).play("a1:n").turn(), 1);
}

TEST(Torus, ATurnHasAtMostThirtyLaps) {
  Sandbox game = torus_with({{"a1", 1}, {"b1", 1}});
  game.play("a1:e");
  for (int lap = 2; lap <= 30; ++lap) {
    ASSERT_EQ(game.turn(), 0) << lap;
    game.set_pits(Grid(4, Numbers(8, 1))).play("e");
  }
  EXPECT_EQ(game.turn(), 1);
  EXPECT_EQ(game.state("relay"), "null");
}

TEST(Torus, TenIdleTurnsASeatEndTheGame) {
  Sandbox game = torus_with({{"a1", 1}}, {{"seats", 3}});
  for (int pair = 0; pair < 14; ++pair) game.play("a1:e b1:w");
  EXPECT_FALSE(game.play("a1:e").over());
  EXPECT_EQ(game.play("b1:w").result(), (Result{{0, 1, 2}, {0, 0, 0}, "endless"}));
}

TEST(Torus, EndsWhenNoSeedIsLoose) {
  EXPECT_EQ(torus_with({{"a1", 1}, {"b1", 3}}).set_stores({0, 4}).play("a1:e").result(),
            (Result{{0, 1}, {4, 4}, "no-seeds"}));
}

TEST(Torus, ALayoutIsDrawnFromTheSeedAndAveragesNinetySixSeeds) {
  int total = 0;
  for (int seed = 0; seed < 500; ++seed) {
    const Options options = *complete_options("torus", {}, seed);
    for (const Numbers& row : std::get<Grid>(options.at("pits"))) {
      total += std::accumulate(row.begin(), row.end(), 0);
      EXPECT_LE(std::ranges::max(row), 10);
    }
  }
  EXPECT_NEAR(total / 500.0, 96, 1);
  EXPECT_EQ(*complete_options("torus", {}, 7), *complete_options("torus", {}, 7));
}

TEST(Torus, ARecordNeedsALayoutOfTheRightShape) {
  EXPECT_EQ(Match::from({"torus"}).error().code, "bad_option");
  EXPECT_THAT(option_refusal("torus", {{"pits", Grid(4, Numbers(10, 1))}}),
              testing::HasSubstr("4 rows of 8"));
  EXPECT_THAT(option_refusal("torus", {{"pits", Grid(4, Numbers(8, 0))}}), testing::HasSubstr("one seed"));
  EXPECT_THAT(option_refusal("torus", {{"pits", Grid(4, Numbers(8, 31))}}), testing::HasSubstr("0 to 30"));
}

}  // namespace
}  // namespace mancala
