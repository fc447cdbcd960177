#include "support/sandbox.hpp"

namespace mancala {
namespace {

TEST(RingKalah, TheSizeIsAnOption) {
  EXPECT_EQ(Sandbox("kalah-ring").pits(), Grid(3, Numbers(4, 4)));
  EXPECT_EQ(Sandbox("kalah-ring", {{"seats", 6}, {"columns", 3}, {"seeds", 2}}).pits(),
            Grid(6, Numbers(3, 2)));
  EXPECT_NE(option_refusal("kalah-ring", {{"seats", 2}}), "");
}

TEST(RingKalah, OnlyYourOwnStoreIsSown) {
  Sandbox game("kalah-ring");
  EXPECT_EQ(game.set_only({{"d1", 6}}).play("d1").pits(), (Grid{{0, 0, 0, 0}, {1, 1, 1, 1}, {1, 0, 0, 0}}));
  EXPECT_EQ(game.stores(), (Numbers{1, 0, 0}));
}

TEST(RingKalah, TheOriginIsSownOnASecondLap) {
  EXPECT_EQ(Sandbox("kalah-ring").set_only({{"a1", 14}, {"b1", 1}}).play("a1").pits()[0],
            (Numbers{1, 3, 1, 1}));
}

TEST(RingKalah, EndingInYourStoreEarnsAnotherMove) {
  EXPECT_EQ(Sandbox("kalah-ring").play("a1").turn(), 0);
}

TEST(RingKalah, TheTurnGoesRoundTheRing) {
  Sandbox game("kalah-ring");
  EXPECT_EQ(game.play("b1").turn(), 1);
  EXPECT_EQ(game.play("b2").turn(), 2);
  EXPECT_EQ(game.play("b3").turn(), 0);
}

TEST(RingKalah, AnEmptyRowIsPassedOverUntilItIsSownInto) {
  Sandbox game("kalah-ring");
  EXPECT_EQ(game.set_only({{"a1", 1}, {"d1", 2}, {"a3", 1}}).play("a1").turn(), 2);
  EXPECT_EQ(game.play("a3 d1").turn(), 1);
}

TEST(RingKalah, AnExtraMoveWithAnEmptyRowIsPassedOver) {
  EXPECT_EQ(Sandbox("kalah-ring").set_only({{"d1", 1}, {"a2", 1}, {"a3", 1}}).play("d1").turn(), 1);
}

TEST(RingKalah, ACaptureTakesTheMirrorPitOfTheNextRowAndEarnsNoMove) {
  Sandbox game("kalah-ring");
  EXPECT_EQ(game.set_only({{"a1", 1}, {"c1", 1}, {"a2", 2}, {"b2", 1}, {"a3", 5}}).play("c1").stores(),
            (Numbers{3, 0, 0}));
  EXPECT_EQ(game.turn(), 1);
  EXPECT_EQ(Sandbox("kalah-ring")
                .set_only({{"a1", 5}, {"b1", 1}, {"a2", 1}, {"c3", 1}})
                .set_turn(2)
                .play("c3")
                .stores(),
            (Numbers{0, 0, 6}));
}

TEST(RingKalah, FacingAnEmptyPitTheSeedStays) {
  EXPECT_EQ(Sandbox("kalah-ring").set_only({{"c1", 1}, {"a3", 5}}).play("c1").at("d1"), 1);
}

TEST(RingKalah, ACaptureMayTakeFromEveryRow) {
  Sandbox game("kalah-ring", {{"capture", "all"}});
  EXPECT_EQ(
      Sandbox(game).set_only({{"c1", 1}, {"a2", 2}, {"b2", 1}, {"a3", 5}, {"b3", 1}}).play("c1").stores(),
      (Numbers{8, 0, 0}));
  EXPECT_EQ(Sandbox(game).set_only({{"c1", 1}, {"b2", 1}, {"a3", 5}, {"b3", 1}}).play("c1").stores(),
            (Numbers{6, 0, 0}));
  EXPECT_EQ(game.set_only({{"c1", 1}, {"b2", 1}}).play("c1").at("d1"), 1);
}

TEST(RingKalah, OneRowLeftEndsTheGameAndEqualStoresShareIt) {
  EXPECT_EQ(Sandbox("kalah-ring").set_only({{"d1", 1}, {"a2", 3}}).set_stores({2, 0, 1}).play("d1").result(),
            (Result{{0, 1}, {3, 3, 1}, "empty-side"}));
}

TEST(RingKalah, WorkedExample) {
  Sandbox game("kalah-ring");
  EXPECT_EQ(game.play("a1 b1 a2 a3").pits(), (Grid{{1, 0, 6, 6}, {0, 6, 5, 5}, {0, 5, 5, 5}}));
  EXPECT_EQ(game.play("a1").pits(), (Grid{{0, 0, 6, 6}, {0, 6, 0, 5}, {0, 5, 5, 5}}));
  EXPECT_EQ(game.stores(), (Numbers{8, 1, 1}));
}

}  // namespace
}  // namespace mancala
