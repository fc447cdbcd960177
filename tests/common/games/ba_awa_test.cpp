#include "support/sandbox.hpp"

namespace mancala {
namespace {

/// Ends the round with a four for seat 1, and four more left on the board.
Sandbox ba_awa_round(Sandbox game, const Numbers& stores) {
  return game.set_only({{"a1", 4}, {"f1", 1}, {"f2", 3}}).set_stores(stores).set_turn(0).play("f1");
}

Sandbox ba_awa_of_rounds(int rounds) {
  return Sandbox("ba-awa", {{"rounds", rounds}});
}

TEST(BaAwa, AnOccupiedPitInEitherRowIsSownOn) {
  EXPECT_EQ(Sandbox("ba-awa").set_only({{"e1", 1}, {"f1", 1}, {"e2", 4}}).play("e1").laps(0),
            (Numbers{1, 2, 5}));
}

TEST(BaAwa, NoPitIsSkipped) {
  EXPECT_EQ(Sandbox("ba-awa").set_only({{"a1", 12}}).play("a1").pits(), Grid(2, Numbers(6, 1)));
}

TEST(BaAwa, ASeatWithNoSeedsPasses) {
  EXPECT_EQ(Sandbox("ba-awa").set_only({{"a1", 1}, {"d1", 9}}).play("a1").turn(), 0);
}

TEST(BaAwa, AFourInPassingGoesToItsOwner) {
  EXPECT_EQ(
      Sandbox("ba-awa", {{"last", "sower"}}).set_only({{"a1", 9}, {"f1", 2}, {"f2", 3}}).play("f1").stores(),
      (Numbers{0, 4}));
}

TEST(BaAwa, APitThatMerelyHoldsFourIsNotCaptured) {
  EXPECT_EQ(Sandbox("ba-awa").set_only({{"a1", 2}, {"b1", 4}}).play("a1").at("b1"), 5);
}

TEST(BaAwa, ALastSeedFourGoesToItsOwnerAndEndsTheTurn) {
  Sandbox game("ba-awa");
  EXPECT_EQ(game.set_only({{"a1", 1}, {"f1", 1}, {"f2", 3}, {"a2", 9}}).play("f1").stores(), (Numbers{0, 4}));
  EXPECT_EQ(game.turn(), 1);
}

TEST(BaAwa, TheLastFourGoToWhoeverReceivedTheLatest) {
  EXPECT_EQ(ba_awa_round(Sandbox("ba-awa"), {24, 16}).result(), (Result{{0, 1}, {24, 24}, "few-seeds"}));
}

TEST(BaAwa, TheLastEightGoToTheFirstMover) {
  EXPECT_EQ(Sandbox("ba-awa", {{"ending", "eight"}})
                .set_only({{"a2", 8}, {"f1", 1}, {"f2", 3}})
                .play("f1")
                .result(),
            (Result{{0}, {8, 4}, "few-seeds"}));
}

TEST(BaAwa, AMajorityDoesNotEndTheGame) {
  EXPECT_FALSE(Sandbox("ba-awa").set_only({{"a1", 1}, {"a2", 7}}).set_stores({40, 0}).play("a1").over());
}

TEST(BaAwa, ANewRoundRefillsEveryPitAndTheOtherSeatOpens) {
  const Sandbox game = ba_awa_round(ba_awa_of_rounds(2), {32, 8});
  EXPECT_EQ(game.pits(), Grid(2, Numbers(6, 4)));
  EXPECT_EQ(game.stores(), (Numbers{0, 0}));
  EXPECT_EQ(game.state("round"), "2");
  EXPECT_EQ(game.legal(), "a2 b2 c2 d2");
}

TEST(BaAwa, TheWinnerOfARoundOwnsAPitForEveryFour) {
  EXPECT_EQ(ba_awa_round(ba_awa_of_rounds(2), {36, 4}).state("owners"), "[[0,0,0,0,0,0],[1,1,1,0,0,0]]");
  EXPECT_EQ(ba_awa_round(ba_awa_of_rounds(2), {20, 20}).state("owners"), "[[1,0,0,0,0,0],[1,1,1,1,1,1]]");
}

TEST(BaAwa, ALevelRoundGivesEachSeatItsHomeRowBack) {
  const Sandbox game = ba_awa_round(ba_awa_round(ba_awa_of_rounds(3), {20, 20}), {24, 16});
  EXPECT_EQ(game.legal(), "a1 b1 c1 d1 e1 f1");
  EXPECT_EQ(game.state("round"), "3");
}

TEST(BaAwa, FoursFollowTheNewShares) {
  Sandbox game = ba_awa_round(ba_awa_of_rounds(2), {32, 8});
  EXPECT_EQ(game.set_only({{"f1", 2}, {"f2", 3}, {"a2", 9}}).set_turn(0).play("f1").stores(),
            (Numbers{4, 0}));
}

TEST(BaAwa, FortySeedsEndTheRounds) {
  EXPECT_EQ(ba_awa_round(ba_awa_of_rounds(5), {40, 0}).result(), (Result{{0}, {40, 8}, "few-seeds"}));
}

TEST(BaAwa, TheLastRoundEndsTheGameAndKeepsItsShares) {
  const Sandbox game = ba_awa_round(ba_awa_round(ba_awa_of_rounds(2), {20, 20}), {28, 12});
  EXPECT_EQ(game.result(), (Result{{0}, {28, 20}, "few-seeds"}));
  EXPECT_EQ(game.state("owners"), "[[1,0,0,0,0,0],[1,1,1,1,1,1]]");
}

TEST(BaAwa, TheLastEightGoToThatRoundsFirstMover) {
  const Sandbox game = ba_awa_round(Sandbox("ba-awa", {{"ending", "eight"}, {"rounds", 2}}), {20, 20});
  EXPECT_EQ(ba_awa_round(game, {20, 20}).result(), (Result{{1}, {20, 28}, "few-seeds"}));
}

TEST(BaAwa, EndlessPlayEndsTheWholeGameByTheShares) {
  Sandbox game = ba_awa_round(ba_awa_of_rounds(5), {32, 8});
  EXPECT_EQ(game.set_only({{"f2", 7}, {"c2", 1}}).set_idle_moves(299).play("c2").result(),
            (Result{{0}, {7, 1}, "endless"}));
}

TEST(BaAwa, ASingleRoundAddsNothingToTheState) {
  EXPECT_EQ(Sandbox("ba-awa").state("round"), "absent");
  EXPECT_EQ(Sandbox("ba-awa").state("owners"), "absent");
}

TEST(BaAwa, WorkedExample) {
  Sandbox game("ba-awa");
  EXPECT_EQ(game.play("a1 c2 e1").pits(), (Grid{{2, 10, 1, 9, 0, 1}, {10, 3, 3, 0, 1, 0}}));
  EXPECT_EQ(game.play("b2").pits(), (Grid{{0, 0, 2, 10, 1, 2}, {12, 1, 0, 1, 2, 1}}));
  EXPECT_EQ(game.stores(), (Numbers{8, 8}));
}

TEST(BaAwa, ALastSeedFourMayGoToTheSower) {
  Sandbox game("ba-awa", {{"last", "sower"}});
  game.set_pits({{2, 10, 1, 9, 0, 1}, {10, 3, 3, 0, 1, 0}}).set_stores({4, 4}).set_turn(1);
  EXPECT_EQ(game.play("b2").stores(), (Numbers{4, 12}));
}

}  // namespace
}  // namespace mancala
