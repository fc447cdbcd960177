#include "support/sandbox.hpp"

namespace mancala {
namespace {

/// Ends the round, with one more seed for seat 0.
Sandbox pallankuzhi_round(const Numbers& stores, Sandbox game = Sandbox("pallankuzhi", {{"rounds", 3}})) {
  return game.set_only({{"a1", 1}}).set_stores(stores).set_turn(0).play("a1");
}

TEST(Pallankuzhi, TheSeedsAreAnOption) {
  EXPECT_EQ(Sandbox("pallankuzhi").pits(), Grid(2, Numbers(7, 6)));
  EXPECT_EQ(Sandbox("pallankuzhi", {{"seeds", 4}}).pits(), Grid(2, Numbers(7, 4)));
}

TEST(Pallankuzhi, ThePitAfterTheLastSeedIsSownOnInEitherRow) {
  EXPECT_EQ(Sandbox("pallankuzhi").set_only({{"a1", 1}, {"b1", 6}, {"c1", 4}, {"g2", 2}}).play("a1").laps(0),
            (Numbers{1, 4, 2}));
}

TEST(Pallankuzhi, NoPitIsSkipped) {
  EXPECT_EQ(Sandbox("pallankuzhi").set_only({{"a1", 14}}).play("a1").at("a1"), 2);
}

TEST(Pallankuzhi, BeyondAnEmptyPitYouCaptureInEitherRow) {
  EXPECT_EQ(Sandbox("pallankuzhi").set_only({{"a1", 1}, {"d1", 5}, {"a2", 1}}).play("a1").stores(),
            (Numbers{5, 0}));
  EXPECT_EQ(Sandbox("pallankuzhi").set_only({{"f1", 1}, {"f2", 5}, {"a2", 1}}).play("f1").stores(),
            (Numbers{5, 0}));
}

TEST(Pallankuzhi, TwoEmptyPitsEndTheTurnEvenOnward) {
  EXPECT_EQ(Sandbox("pallankuzhi", {{"onward", true}})
                .set_only({{"a1", 1}, {"e1", 5}, {"a2", 1}})
                .play("a1")
                .laps(0),
            (Numbers{1}));
}

TEST(Pallankuzhi, OnwardSowsOnFromTheNextOccupiedPitAfterACapture) {
  EXPECT_EQ(Sandbox("pallankuzhi", {{"onward", true}})
                .set_only({{"a1", 1}, {"d1", 5}, {"g1", 1}, {"a2", 1}, {"e2", 3}})
                .play("a1")
                .stores(),
            (Numbers{8, 0}));
}

TEST(Pallankuzhi, OnwardStopsAtAnEmptyBoard) {
  EXPECT_EQ(Sandbox("pallankuzhi", {{"onward", true}})
                .set_only({{"a1", 1}, {"b1", 3}, {"d1", 5}})
                .play("a1")
                .result(),
            (Result{{0}, {9, 0}, "no-move"}));
}

TEST(Pallankuzhi, AFourGoesToItsOwnerOrTheSower) {
  EXPECT_EQ(Sandbox("pallankuzhi").set_only({{"g1", 2}, {"g2", 3}}).play("g1").stores(), (Numbers{0, 4}));
  EXPECT_EQ(Sandbox("pallankuzhi", {{"fours", "sower"}}).set_only({{"g1", 2}, {"g2", 3}}).play("g1").stores(),
            (Numbers{4, 0}));
}

TEST(Pallankuzhi, ALastSeedFourIsTakenAndTheSowingGoesOn) {
  EXPECT_EQ(Sandbox("pallankuzhi").set_only({{"g1", 1}, {"c2", 5}, {"f2", 1}, {"g2", 3}}).play("g1").stores(),
            (Numbers{5, 4}));
}

TEST(Pallankuzhi, APitThatStartsWithFourIsNotCaptured) {
  EXPECT_EQ(Sandbox("pallankuzhi").set_only({{"a1", 2}, {"b1", 4}, {"a2", 1}}).play("a1").at("b1"), 5);
}

TEST(Pallankuzhi, ASeatWithNoSeedsEndsTheGameAndNeedNotBeFed) {
  EXPECT_EQ(Sandbox("pallankuzhi").set_only({{"a1", 1}, {"g1", 2}}).play("a1").result(),
            (Result{{0}, {3, 0}, "no-move"}));
}

TEST(Pallankuzhi, ASeatThatEmptiedItsRowPlaysOnIfFed) {
  EXPECT_EQ(Sandbox("pallankuzhi").set_only({{"g1", 1}, {"a2", 1}}).play("g1 a2").turn(), 0);
}

TEST(Pallankuzhi, AMajorityDoesNotEndTheGame) {
  EXPECT_FALSE(Sandbox("pallankuzhi").set_only({{"a1", 1}, {"a2", 1}}).set_stores({70, 0}).play("a1").over());
}

TEST(Pallankuzhi, EachSeatRefillsFromItsOwnLeftAndKeepsWhatIsOver) {
  const Sandbox game = pallankuzhi_round({63, 20});
  EXPECT_EQ(game.pits(), (Grid{{6, 6, 6, 6, 6, 6, 6}, {0, 0, 0, 0, 6, 6, 6}}));
  EXPECT_EQ(game.stores(), (Numbers{22, 2}));
  EXPECT_EQ(game.state("round"), "2");
  EXPECT_EQ(game.turn(), 1);
  EXPECT_EQ(pallankuzhi_round({12, 71}).state("closed"), "[[0,0,1,1,1,1,1],[0,0,0,0,0,0,0]]");
}

TEST(Pallankuzhi, ClosedPitsAreNotThereForSowingOrLookingAhead) {
  const Sandbox game = pallankuzhi_round({63, 20}).set_stores({0, 0});
  EXPECT_EQ(Sandbox(game).set_only({{"e2", 1}}).play("e2").at("a1"), 1);
  EXPECT_EQ(Sandbox(game).set_only({{"a1", 2}, {"f2", 1}}).play("f2").laps(1), (Numbers{1, 2}));
  EXPECT_EQ(Sandbox(game).set_only({{"a1", 5}, {"g1", 1}, {"g2", 1}}).play("g2").stores(), (Numbers{0, 5}));
}

TEST(Pallankuzhi, PitsAreClosedForOneRoundOnly) {
  const Sandbox game = pallankuzhi_round({41, 42}, pallankuzhi_round({63, 20}));
  EXPECT_EQ(game.pits(), Grid(2, Numbers(7, 6)));
  EXPECT_EQ(game.turn(), 0);
}

TEST(Pallankuzhi, AStoreThatCannotFillAPitEndsTheRounds) {
  EXPECT_EQ(pallankuzhi_round({4, 79}).result(), (Result{{1}, {5, 79}, "no-move"}));
  EXPECT_EQ(pallankuzhi_round({4, 65}, Sandbox("pallankuzhi", {{"seeds", 5}, {"rounds", 2}})).pits()[0],
            (Numbers{5, 0, 0, 0, 0, 0, 0}));
}

TEST(Pallankuzhi, TheLastRoundEndsTheGameAndKeepsItsClosedPits) {
  const Sandbox game =
      pallankuzhi_round({41, 42}, pallankuzhi_round({63, 20}, Sandbox("pallankuzhi", {{"rounds", 2}})));
  EXPECT_EQ(game.result(), (Result{{0, 1}, {42, 42}, "no-move"}));
  EXPECT_EQ(game.state("closed"), "[[0,0,0,0,0,0,0],[1,1,1,1,0,0,0]]");
}

TEST(Pallankuzhi, EndlessPlayIsCountedAfreshEachRoundButEndsTheWholeGame) {
  Sandbox game = pallankuzhi_round({63, 20}, Sandbox("pallankuzhi", {{"rounds", 3}}).set_idle_moves(299));
  EXPECT_EQ(game.idle_moves(), 0);
  EXPECT_EQ(
      game.set_only({{"d1", 1}, {"g2", 1}}).set_stores({50, 32}).set_idle_moves(299).play("g2").result(),
      (Result{{0}, {51, 33}, "endless"}));
}

TEST(Pallankuzhi, ASingleRoundAddsNothingToTheState) {
  EXPECT_EQ(Sandbox("pallankuzhi").state("round"), "absent");
  EXPECT_EQ(Sandbox("pallankuzhi").state("closed"), "absent");
}

TEST(Pallankuzhi, WorkedExample) {
  Sandbox game("pallankuzhi");
  EXPECT_EQ(game.play("c1 b2").pits(), (Grid{{0, 0, 2, 2, 2, 13, 3}, {1, 0, 0, 13, 0, 3, 13}}));
  EXPECT_EQ(game.play("g1").pits(), (Grid{{1, 1, 3, 3, 3, 14, 1}, {2, 1, 0, 0, 2, 1, 15}}));
  EXPECT_EQ(game.stores(), (Numbers{20, 17}));
}

}  // namespace
}  // namespace mancala
