#include "support/sandbox.hpp"

namespace mancala {
namespace {

TEST(TogyzKumalak, TheFirstSeedStaysUnlessItIsAlone) {
  EXPECT_EQ(Sandbox("togyz-kumalak")
                .set_only({{"a1", 3}, {"g1", 1}, {"a2", 1}})
                .play("a1")
                .set_turn(0)
                .play("g1")
                .pits()[0],
            (Numbers{1, 1, 1, 0, 0, 0, 0, 1, 0}));
}

TEST(TogyzKumalak, TheOriginIsSownOnASecondLap) {
  EXPECT_EQ(Sandbox("togyz-kumalak").set_only({{"a1", 19}}).play("a1").at("a1"), 2);
}

TEST(TogyzKumalak, AnEvenPitIsCapturedWithoutAChain) {
  EXPECT_EQ(Sandbox("togyz-kumalak").set_only({{"i1", 3}, {"h2", 5}, {"i2", 1}}).play("i1").stores(),
            (Numbers{6, 0}));
}

TEST(TogyzKumalak, OddPitsAndYourOwnRowAreSafe) {
  EXPECT_EQ(Sandbox("togyz-kumalak").set_only({{"i1", 1}, {"i2", 4}}).play("i1").at("i2"), 5);
  EXPECT_EQ(Sandbox("togyz-kumalak").set_only({{"a1", 1}, {"b1", 1}, {"a2", 1}}).play("a1").at("b1"), 2);
  EXPECT_EQ(Sandbox("togyz-kumalak").set_only({{"a1", 1}, {"b1", 2}, {"a2", 1}}).play("a1").at("b1"), 3);
}

TEST(TogyzKumalak, ThreeMakeATuzdykAndAreTaken) {
  Sandbox game("togyz-kumalak");
  EXPECT_EQ(game.set_only({{"i1", 1}, {"a2", 1}, {"i2", 2}}).play("i1").traps(), (Traps{{"i2", 0}}));
  EXPECT_EQ(game.stores(), (Numbers{3, 0}));
}

TEST(TogyzKumalak, ASeatHasOnlyOneTuzdyk) {
  EXPECT_EQ(
      Sandbox("togyz-kumalak").set_only({{"i1", 1}, {"i2", 2}}).set_traps({{"c2", 0}}).play("i1").at("i2"),
      3);
}

TEST(TogyzKumalak, TheNinthPitIsNeverATuzdyk) {
  EXPECT_EQ(Sandbox("togyz-kumalak").set_only({{"i1", 10}, {"a2", 2}}).play("i1").at("a2"), 3);
  EXPECT_EQ(Sandbox("togyz-kumalak").set_only({{"i1", 2}, {"a2", 10}}).set_turn(1).play("a2").at("i1"), 3);
}

TEST(TogyzKumalak, TuzdyksMayShareAColumnButNotANumber) {
  EXPECT_EQ(
      Sandbox("togyz-kumalak").set_only({{"i1", 4}, {"g2", 2}}).set_traps({{"c1", 1}}).play("i1").at("g2"),
      3);
  EXPECT_EQ(
      Sandbox("togyz-kumalak").set_only({{"i1", 8}, {"c2", 2}}).set_traps({{"c1", 1}}).play("i1").traps(),
      (Traps{{"c1", 1}, {"c2", 0}}));
}

TEST(TogyzKumalak, EverySeedSownIntoATuzdykGoesToItsOwner) {
  Sandbox game("togyz-kumalak");
  EXPECT_EQ(game.set_only({{"g1", 5}}).set_traps({{"h1", 1}, {"h2", 0}}).play("g1").stores(),
            (Numbers{1, 1}));
  EXPECT_EQ(game.legal(), "i2");
}

TEST(TogyzKumalak, AnEmptyRowToMoveEndsTheGameAndNeedNotBeFed) {
  Sandbox game("togyz-kumalak");
  game.set_only({{"a1", 1}, {"i1", 4}}).set_traps({{"h2", 0}}).set_stores({76, 81});
  EXPECT_EQ(game.play("a1").result(), (Result{{0, 1}, {81, 81}, "no-move"}));
  EXPECT_EQ(game.traps(), (Traps{{"h2", 0}}));
}

TEST(TogyzKumalak, EmptyingYourOwnRowDoesNotEndTheGame) {
  EXPECT_EQ(Sandbox("togyz-kumalak").set_only({{"i1", 1}, {"a2", 1}}).play("i1 a2").turn(), 0);
}

TEST(TogyzKumalak, EitherSeatsMajorityEndsTheGameAndLeavesTheRest) {
  EXPECT_EQ(Sandbox("togyz-kumalak")
                .set_only({{"a1", 1}, {"c1", 4}, {"a2", 3}})
                .set_traps({{"b1", 1}})
                .set_stores({73, 81})
                .play("a1")
                .result(),
            (Result{{1}, {73, 82}, "majority"}));
}

TEST(TogyzKumalak, AnEmptyRowIsTestedBeforeAMajority) {
  EXPECT_EQ(Sandbox("togyz-kumalak")
                .set_only({{"a1", 5}, {"i1", 1}, {"i2", 1}})
                .set_stores({80, 75})
                .play("i1")
                .stores(),
            (Numbers{87, 75}));
}

TEST(TogyzKumalak, BestemsheIsSmallerAndHasNoTuzdyks) {
  Sandbox game("togyz-kumalak", {{"variant", "bestemshe"}});
  EXPECT_EQ(game.pits(), Grid(2, Numbers(5, 5)));
  EXPECT_EQ(game.set_only({{"e1", 1}, {"e2", 2}}).play("e1").at("e2"), 3);
  EXPECT_EQ(game.set_only({{"a1", 1}, {"b1", 1}, {"a2", 1}}).set_stores({0, 24}).play("a2").result(),
            (Result{{1}, {0, 26}, "majority"}));
}

TEST(TogyzKumalak, WorkedExample) {
  Sandbox game("togyz-kumalak");
  EXPECT_EQ(game.play("f1 d2 i1 b2 b1").pits(),
            (Grid{{11, 1, 12, 12, 2, 3, 12, 12, 1}, {12, 1, 11, 2, 1, 11, 0, 12, 12}}));
  EXPECT_EQ(game.play("f2").pits(),
            (Grid{{12, 2, 13, 13, 0, 3, 12, 12, 1}, {13, 2, 12, 3, 2, 1, 0, 12, 12}}));
  EXPECT_EQ(game.stores(), (Numbers{22, 15}));
  EXPECT_EQ(game.traps(), (Traps{{"e1", 1}}));
}

}  // namespace
}  // namespace mancala
