#include "support/sandbox.hpp"

namespace mancala {
namespace {

/// Seat 0 to move, after the cowrie of `f2` has gone to `e2`.
Sandbox kauri_unguarded(const std::map<std::string, int>& seeds) {
  return Sandbox("kauri").set_only({}).set_turn(1).play("f2").set_only(seeds);
}

/// Seat 0 to move, with two cowries in each of its pits and no seeds on the board.
Sandbox kauri_all_cowries_south(const Numbers& stores) {
  Sandbox game("kauri");
  for (const char* pit : {"a2", "b2", "c2", "d2", "e2", "f2"})
    game.set_only({{pit, 5}}).set_turn(1).play(pit);
  return game.set_only({}).set_stores(stores);
}

TEST(Kauri, SeedsAreSownFirstAndThenCowries) {
  Sandbox game("kauri");
  EXPECT_EQ(game.play("a1").pits(), (Grid{{0, 6, 6, 6, 6, 6}, {5, 5, 5, 5, 5, 5}}));
  EXPECT_EQ(game.state("cowries"), "[[0,1,1,1,1,1],[1,1,1,1,1,2]]");
}

TEST(Kauri, AMoveNeedsACowrieButNoSeed) {
  const Sandbox game = kauri_unguarded({{"f2", 3}}).set_turn(1);
  EXPECT_EQ(game.legal(), "a2 b2 c2 d2 e2");
  EXPECT_THAT(game.refusal("f2"), testing::HasSubstr("no cowrie"));
}

TEST(Kauri, TheEmptiedPitIsNotSkipped) {
  EXPECT_EQ(Sandbox("kauri").set_pits({{12, 1, 1, 1, 1, 1}, {1, 1, 1, 1, 1, 1}}).play("a1").pits(),
            (Grid{{1, 2, 2, 2, 2, 2}, {2, 2, 2, 2, 2, 2}}));
}

TEST(Kauri, ASeatWithNoCowriePasses) {
  EXPECT_EQ(kauri_all_cowries_south({30, 20}).set_only({{"a2", 10}}).play("a1").turn(), 0);
}

TEST(Kauri, ACowrieCapturesAnUnguardedPitAndStays) {
  const Sandbox game = kauri_unguarded({{"f2", 4}}).play("f1");
  EXPECT_EQ(game.stores(), (Numbers{4, 0}));
  EXPECT_EQ(game.state("cowries"), "[[1,1,1,1,1,0],[1,1,1,1,2,1]]");
}

TEST(Kauri, ASeedThatMeetsCowriesAloneIsTheOpponents) {
  EXPECT_EQ(Sandbox("kauri").set_only({{"f1", 2}, {"e2", 1}}).play("f1").stores(), (Numbers{0, 1}));
}

TEST(Kauri, ASeedInAWhollyEmptyPitStays) {
  EXPECT_EQ(kauri_unguarded({{"f1", 1}}).play("f1").at("f2"), 1);
}

TEST(Kauri, NothingIsCapturedInYourOwnRow) {
  EXPECT_EQ(kauri_unguarded({{"a2", 6}, {"f2", 4}}).set_turn(1).play("a2").at("f2"), 4);
  EXPECT_EQ(Sandbox("kauri").set_only({{"a1", 2}}).play("a1").stores(), (Numbers{0, 0}));
}

TEST(Kauri, EachPitIsJudgedAsItStandsWhenThePieceDrops) {
  EXPECT_EQ(kauri_unguarded({{"f1", 12}}).play("f1").stores(), (Numbers{1, 5}));
}

TEST(Kauri, ThirtyOneWinsForEitherSeatAndLeavesTheRest) {
  EXPECT_EQ(kauri_unguarded({{"a1", 3}, {"f2", 4}}).set_stores({27, 10}).play("f1").result(),
            (Result{{0}, {31, 10}, "majority"}));
  EXPECT_EQ(Sandbox("kauri").set_only({{"a1", 3}, {"f1", 1}}).set_stores({10, 30}).play("f1").result(),
            (Result{{1}, {10, 31}, "majority"}));
}

TEST(Kauri, AtThirtyEachPlayGoesOnWithCowries) {
  EXPECT_EQ(kauri_all_cowries_south({30, 30}).play("f1").turn(), 1);
}

TEST(Kauri, AtThirtyEachASeatWithoutACowrieLoses) {
  EXPECT_EQ(kauri_all_cowries_south({30, 30}).play("a1").result(), (Result{{0}, {30, 30}, "no-move"}));
}

TEST(Kauri, EndlessPlayGathersOnlySeeds) {
  Sandbox game("kauri");
  game.set_only({{"a1", 1}, {"a2", 1}}).set_stores({29, 29}).set_idle_moves(299);
  EXPECT_EQ(game.play("a1").result(), (Result{{0, 1}, {30, 30}, "endless"}));
  EXPECT_EQ(game.state("cowries"), "[[0,1,2,1,1,1],[1,1,1,1,1,1]]");
}

TEST(Kauri, WorkedExample) {
  Sandbox game("kauri");
  ASSERT_EQ(game.set_only({{"b1", 1}, {"d2", 1}}).play("b1 d2 e1").state("cowries"),
            "[[1,0,1,2,0,2],[1,2,1,0,1,1]]");
  game.set_pits({{6, 5, 0, 4, 7, 2}, {2, 5, 3, 6, 4, 0}}).set_stores({9, 7}).set_turn(0);
  EXPECT_EQ(game.play("f1").pits(), (Grid{{6, 5, 0, 4, 7, 0}, {2, 5, 3, 0, 5, 0}}));
  EXPECT_EQ(game.state("cowries"), "[[1,0,1,2,0,0],[1,2,2,1,1,1]]");
  EXPECT_EQ(game.stores(), (Numbers{15, 8}));
}

}  // namespace
}  // namespace mancala
