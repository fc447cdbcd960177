#include "support/sandbox.hpp"

namespace mancala {
namespace {

/// Opens the pits by playing from them, and leaves seat 0 to move with empty stores.
Sandbox bechi_opened(const std::vector<std::string>& pits, Sandbox game = Sandbox("bechi")) {
  for (const std::string& pit : pits) game.set_only({{pit, 2}, {"b1", 9}}).set_turn(pit[1] - '1').play(pit);
  return game.set_stores({0, 0}).set_turn(0);
}

/// Ends the round, with one more seed for seat 0 and two for seat 1.
Sandbox bechi_round(const Numbers& stores, Sandbox game = Sandbox("bechi", {{"rounds", 3}})) {
  return game.set_only({{"a1", 2}, {"c2", 1}}).set_stores(stores).set_turn(0).play("a1");
}

TEST(Bechi, OneSeedStaysAndTheRestGoTowardsTheNearerEnd) {
  EXPECT_EQ(Sandbox("bechi").play("b1").pits(), (Grid{{7, 1, 6, 6}, {7, 7, 7, 7}}));
  EXPECT_EQ(Sandbox("bechi").play("c1").pits(), (Grid{{6, 6, 1, 7}, {7, 7, 7, 7}}));
  EXPECT_EQ(Sandbox("bechi").set_turn(1).play("c2").pits(), (Grid{{7, 7, 7, 7}, {6, 6, 1, 7}}));
}

TEST(Bechi, ASingleSeedCannotBePlayed) {
  EXPECT_EQ(Sandbox("bechi").set_only({{"a1", 1}, {"b1", 2}}).legal(), "b1");
}

TEST(Bechi, APitIsOpenedByAMoveFromIt) {
  EXPECT_EQ(Sandbox("bechi").play("b1 c2").state("opened"), "[[0,1,0,0],[0,0,1,0]]");
}

TEST(Bechi, AnUnopenedPitIsNotCaptured) {
  EXPECT_EQ(Sandbox("bechi").set_only({{"a1", 2}, {"a2", 1}}).play("a1").at("a2"), 2);
}

TEST(Bechi, AChainRunsOnwardToAnOddEmptyOrUnopenedPit) {
  const std::vector<std::string> row = {"a2", "b2", "c2", "d2"};
  EXPECT_EQ(
      bechi_opened(row).set_only({{"a1", 2}, {"a2", 1}, {"b2", 4}, {"c2", 3}, {"d2", 2}}).play("a1").stores(),
      (Numbers{6, 0}));
  EXPECT_EQ(bechi_opened(row).set_only({{"a1", 2}, {"a2", 1}, {"b2", 4}, {"d2", 2}}).play("a1").stores(),
            (Numbers{6, 0}));
  EXPECT_EQ(
      bechi_opened({"a2", "c2"}).set_only({{"a1", 2}, {"a2", 1}, {"b2", 4}, {"c2", 2}}).play("a1").stores(),
      (Numbers{2, 0}));
}

TEST(Bechi, AChainMayStartInYourOwnRowAndTurnTheCorner) {
  EXPECT_EQ(
      bechi_opened({"d1", "d2"}).set_only({{"c1", 2}, {"d1", 1}, {"d2", 4}, {"a2", 2}}).play("c1").stores(),
      (Numbers{6, 0}));
}

TEST(Bechi, TheOriginCanFallInTheMoveThatOpensIt) {
  EXPECT_EQ(Sandbox("bechi").set_only({{"a1", 9}, {"d2", 1}}).play("a1").stores(), (Numbers{2, 0}));
}

TEST(Bechi, ASeatWithOnlySinglesPassesUntilItHasMore) {
  Sandbox game("bechi");
  EXPECT_EQ(game.set_only({{"c1", 2}, {"d1", 2}, {"d2", 1}}).play("c1").turn(), 0);
  EXPECT_EQ(game.play("d1").legal(), "d2");
}

TEST(Bechi, EachSeatKeepsItsSinglesWhenNeitherCanMove) {
  EXPECT_EQ(bechi_round({23, 22}, Sandbox("bechi")).result(), (Result{{0, 1}, {24, 24}, "no-move"}));
}

TEST(Bechi, AMajorityDoesNotEndTheGame) {
  EXPECT_FALSE(Sandbox("bechi").set_only({{"a1", 3}, {"a2", 2}}).set_stores({40, 0}).play("a1").over());
}

TEST(Bechi, WithThreePitsTheMiddleGoesEitherWay) {
  Sandbox game("bechi", {{"columns", 3}});
  EXPECT_EQ(game.legal(), "a1 b1:ccw b1:cw c1");
  EXPECT_EQ(game.play("b1:cw").pits(), (Grid{{7, 1, 7}, {7, 7, 7}}));
}

TEST(Bechi, BetweenRoundsThePoorerSeatClosesPitsOnAnEmptyBoard) {
  Sandbox game = bechi_round({34, 11});
  EXPECT_EQ(game.state("round"), "2");
  EXPECT_EQ(game.state("opened"), "[[0,0,0,0],[0,0,0,0]]");
  EXPECT_EQ(game.legal(), "a2 b2 c2 d2");
  EXPECT_EQ(game.play("b2").legal(), "a2 c2 d2");
  EXPECT_EQ(game.pits(), Grid(2, Numbers(4, 0)));
  EXPECT_EQ(game.stores(), (Numbers{35, 13}));
}

TEST(Bechi, OpenPitsAreRefilledWithSixAndTheRestIsKept) {
  const Sandbox game = bechi_round({34, 11}).play("b2 c2");
  EXPECT_EQ(game.pits(), (Grid{{6, 6, 6, 6}, {6, 0, 0, 6}}));
  EXPECT_EQ(game.stores(), (Numbers{11, 1}));
  EXPECT_EQ(game.state("closed"), "[[0,0,0,0],[0,1,1,0]]");
}

TEST(Bechi, ClosingNeverTakesADirection) {
  EXPECT_EQ(bechi_round({25, 8}, Sandbox("bechi", {{"columns", 3}, {"rounds", 2}})).legal(), "a2 b2 c2");
}

TEST(Bechi, TheSeatsTakeTurnsToStartWhoeverCloses) {
  Sandbox game = bechi_round({19, 26});
  EXPECT_EQ(game.turn(), 0);
  EXPECT_EQ(game.play("d1").turn(), 1);
  EXPECT_EQ(bechi_round({23, 22}, game).turn(), 0);
}

TEST(Bechi, SowingSkipsClosedPits) {
  EXPECT_EQ(bechi_round({34, 11}).play("b2 c2").set_turn(0).play("a1").pits(),
            (Grid{{1, 7, 7, 7}, {7, 0, 0, 7}}));
}

TEST(Bechi, AChainSkipsClosedPits) {
  Sandbox game = bechi_opened({"a2", "d2"}, bechi_round({34, 11}).play("b2 c2"));
  EXPECT_EQ(game.set_only({{"a1", 2}, {"a2", 1}, {"d2", 4}, {"d1", 3}}).play("a1").stores(), (Numbers{6, 0}));
}

TEST(Bechi, ClosedPitsAreBackInPlayTheNextRound) {
  EXPECT_EQ(bechi_round({23, 22}, bechi_round({19, 26}).play("d1")).pits(), Grid(2, Numbers(4, 6)));
}

TEST(Bechi, AStoreOfFewerThanSixEndsTheRounds) {
  EXPECT_EQ(bechi_round({42, 3}).result(), (Result{{0}, {43, 5}, "no-move"}));
  EXPECT_FALSE(bechi_round({41, 4}).over());
}

TEST(Bechi, TheLastRoundEndsTheGameAndKeepsItsState) {
  const Sandbox game =
      bechi_round({30, 15}, bechi_round({19, 26}, Sandbox("bechi", {{"rounds", 2}})).play("d1"));
  EXPECT_EQ(game.result(), (Result{{0}, {31, 17}, "no-move"}));
  EXPECT_EQ(game.state("closed"), "[[0,0,0,1],[0,0,0,0]]");
  EXPECT_EQ(game.state("opened"), "[[1,0,0,0],[0,0,0,0]]");
}

TEST(Bechi, EndlessPlayEndsOnlyTheRound) {
  EXPECT_EQ(Sandbox("bechi").set_idle_moves(299).play("b1").result(), (Result{{1}, {20, 28}, "endless"}));
  Sandbox game("bechi", {{"rounds", 2}});
  EXPECT_EQ(game.set_idle_moves(299).play("b1").state("round"), "2");
  EXPECT_EQ(game.play("a1").idle_moves(), 0);
  EXPECT_EQ(game.turn(), 1);
}

TEST(Bechi, WorkedExample) {
  Sandbox game("bechi");
  EXPECT_EQ(game.play("b1 c2 a1").pits(), (Grid{{1, 3, 8, 8}, {9, 8, 2, 9}}));
  EXPECT_EQ(game.play("a2").pits(), (Grid{{0, 0, 9, 9}, {0, 9, 3, 10}}));
  EXPECT_EQ(game.stores(), (Numbers{0, 8}));
}

}  // namespace
}  // namespace mancala
