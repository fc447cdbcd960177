#include "support/sandbox.hpp"

namespace mancala {
namespace {

/// Seat 0's store, and the seat to move, after its single seed has gone from `from` into a wegue of four.
Numbers selus_landing(const std::string& from, const std::string& wegue, int owner, int eyes = 2) {
  Sandbox game("selus", {{"eyes", eyes}});
  game.set_moves(2)
      .set_only({{from, 1}, {wegue, 4}, {"e1", 1}, {"a3", 1}})
      .set_traps({{wegue, owner}})
      .play(from);
  return {game.stores()[0], game.turn()};
}

TEST(Selus, AFourOnYourOwnSideIsAWegueToo) {
  EXPECT_EQ(Sandbox("selus").set_moves(2).set_only({{"a1", 1}, {"b1", 3}}).play("a1").traps(),
            (Traps{{"b1", 0}}));
}

TEST(Selus, TheFirstTwoMovesSowAFourOn) {
  for (const int moves : {0, 1}) {
    EXPECT_EQ(Sandbox("selus").set_moves(moves).set_only({{"a1", 1}, {"b1", 3}}).play("a1").laps(0),
              (Numbers{1, 4}))
        << moves;
  }
}

TEST(Selus, AWegueInYourOwnEyeGivesNothing) {
  for (const int owner : {0, 1}) EXPECT_EQ(selus_landing("a1", "b1", owner), (Numbers{0, 1})) << owner;
}

TEST(Selus, AWegueInTheOtherEyeGivesTwoAndAnotherMove) {
  for (const int owner : {0, 1}) EXPECT_EQ(selus_landing("d2", "f3", owner), (Numbers{2, 0})) << owner;
}

TEST(Selus, YourWegueElsewhereGivesTwoAndAnotherMove) {
  EXPECT_EQ(selus_landing("b1", "c1", 0), (Numbers{2, 0}));
}

TEST(Selus, TheirWegueElsewhereGivesTwoAndEndsTheTurn) {
  EXPECT_EQ(selus_landing("b1", "c1", 1), (Numbers{2, 1}));
}

TEST(Selus, WithOneEyeTheSecondPitIsLikeAnyOther) {
  EXPECT_EQ(selus_landing("a1", "b1", 0, 1), (Numbers{2, 0}));
  EXPECT_EQ(selus_landing("d2", "f3", 1, 1), (Numbers{2, 0}));
}

TEST(Selus, AnExtraMoveCanEarnAnotherAndIsLostWithNothingToLift) {
  Sandbox game("selus");
  game.set_moves(2)
      .set_only({{"a1", 2}, {"c1", 4}, {"d1", 1}, {"e1", 4}, {"a3", 1}})
      .set_traps({{"c1", 0}, {"e1", 0}});
  EXPECT_EQ(game.play("a1 d1 b1").stores(), (Numbers{6, 0}));
  EXPECT_EQ(game.turn(), 1);
}

TEST(Selus, AnEmptiedWegueLapses) {
  Sandbox game("selus");
  EXPECT_EQ(
      game.set_moves(2).set_only({{"b1", 1}, {"c1", 1}, {"a3", 1}}).set_traps({{"c1", 1}}).play("b1").traps(),
      Traps());
}

TEST(Selus, AnEmptiedWegueMayStayAndThenGivesOneSeed) {
  Sandbox game("selus", {{"emptied", "stays"}});
  game.set_moves(2).set_only({{"a1", 2}, {"b1", 1}, {"c1", 1}, {"a3", 1}}).set_traps({{"c1", 0}});
  EXPECT_EQ(game.play("b1 a1").stores(), (Numbers{3, 0}));
  EXPECT_EQ(game.traps(), (Traps{{"c1", 0}}));
}

TEST(Selus, WorkedExample) {
  Sandbox game("selus");
  EXPECT_EQ(game.play("a1 c3 c1").traps(), (Traps{{"a1", 0}}));
  EXPECT_EQ(game.play("a2").pits(), (Grid{{3, 0, 0, 2, 7, 1}, {0, 1, 8, 7, 3, 2}, {7, 1, 2, 1, 7, 0}}));
  EXPECT_EQ(game.stores(), (Numbers{0, 2}));
  EXPECT_EQ(game.turn(), 1);
}

}  // namespace
}  // namespace mancala
