#include "support/sandbox.hpp"

namespace mancala {
namespace {

/// Seat 0 picks up one four, and has yet to give it.
Sandbox ohojichi_four(Sandbox game) {
  return game.set_only({{"a1", 1}, {"b1", 3}, {"a2", 1}, {"a4", 1}}).set_turn(0).play("a1");
}

TEST(Ohojichi, EachSeatSowsOneLapRoundItsOwnHalf) {
  EXPECT_EQ(Sandbox("ohojichi").play("a1 a4").pits(), (Grid{{0, 5}, {4, 5}, {5, 5}, {0, 5}, {4, 5}, {5, 5}}));
}

TEST(Ohojichi, ALongLapFeedsThePitItCameFrom) {
  EXPECT_EQ(Sandbox("ohojichi").set_only({{"a1", 6}, {"a4", 1}}).play("a1").at("a1"), 1);
}

TEST(Ohojichi, FoursArePickedUpBackwardsAndMustBeGiven) {
  Sandbox game("ohojichi");
  EXPECT_EQ(game.set_only({{"a1", 3}, {"b1", 4}, {"b2", 3}, {"b3", 3}, {"a3", 4}, {"a4", 1}})
                .play("a1")
                .state("hand"),
            "8");
  EXPECT_EQ(game.legal(), "a4 a5 a6 b4 b5 b6");
  EXPECT_EQ(game.turn(), 0);
}

TEST(Ohojichi, AGiftNeverCapturesAndEndsTheTurn) {
  const Sandbox game = ohojichi_four(Sandbox("ohojichi")).play("b5");
  EXPECT_EQ(game.at("b5"), 4);
  EXPECT_EQ(game.state("hand"), "0");
  EXPECT_EQ(game.turn(), 1);
}

TEST(Ohojichi, AnEmptyHalfWinsOnceTheGiftIsMade) {
  Sandbox game("ohojichi");
  EXPECT_FALSE(game.set_only({{"a1", 1}, {"b1", 3}, {"a4", 44}}).play("a1").over());
  EXPECT_EQ(game.play("a4").result(), (Result{{0}, {48, 0}, "rid"}));
}

TEST(Ohojichi, ThreeHundredMovesWithoutAFourEndTheGame) {
  EXPECT_EQ(Sandbox("ohojichi").set_only({{"a1", 1}, {"a4", 2}}).set_idle_moves(299).play("a1").result(),
            (Result{{0}, {2, 1}, "endless"}));
  EXPECT_EQ(ohojichi_four(Sandbox("ohojichi").set_idle_moves(299)).play("b5").idle_moves(), 1);
}

TEST(Ohojichi, TwoThousandMovesEndTheGameOnceTheTurnIsOver) {
  Sandbox game = ohojichi_four(Sandbox("ohojichi").set_moves(1999));
  EXPECT_FALSE(game.over());
  EXPECT_EQ(game.play("b5").result(), (Result{{0}, {5, 1}, "endless"}));
}

TEST(Ohojichi, EightRowsMakeLongerLoops) {
  EXPECT_EQ(Sandbox("ohojichi", {{"rows", 8}}).play("b3 a5").pits(),
            (Grid{{4, 4}, {5, 4}, {5, 0}, {5, 5}, {0, 5}, {4, 5}, {4, 5}, {4, 5}}));
}

TEST(Ohojichi, RepeatingAGiftIsAnOption) {
  EXPECT_EQ(ohojichi_four(ohojichi_four(Sandbox("ohojichi")).play("b5")).legal(), "a4 a5 a6 b4 b5 b6");
  Sandbox game = ohojichi_four(Sandbox("ohojichi", {{"repeat", false}})).play("b5 a4 a2 b4");
  game = ohojichi_four(game);
  EXPECT_EQ(game.legal(), "a4 a5 a6 b4 b6");
  EXPECT_EQ(ohojichi_four(game.play("a6")).legal(), "a4 a5 b4 b5 b6");
}

TEST(Ohojichi, WorkedExample) {
  Sandbox game("ohojichi");
  EXPECT_EQ(game.play("b3 a5 a1 b5 b1 b6 b2 a5 a2").state("hand"), "8");
  EXPECT_EQ(game.at("b3"), 4);
  EXPECT_EQ(game.play("a5").at("a5"), 8);
}

}  // namespace
}  // namespace mancala
