#include "support/sandbox.hpp"

namespace mancala {
namespace {

TEST(Kalah, ALastSeedInTheStoreMovesAgain) {
  Sandbox game("kalah");
  game.play("c1");
  EXPECT_EQ(game.turn(), 0);
  EXPECT_EQ(game.events(),
            R"([{"type":"lap","seat":0,"from":"c1","seeds":4,"path":["d1","e1","f1","store0"]},)"
            R"({"type":"again","seat":0}])");
}

TEST(Kalah, TheOpponentsStoreIsSkipped) {
  Sandbox game("kalah");
  game.set_only({{"a1", 1}, {"f1", 8}}).play("f1");
  EXPECT_EQ(game.stores(), (Numbers{1, 0}));
  EXPECT_EQ(game.at("a1"), 2);
}

TEST(Kalah, ALastSeedInYourEmptyPitTakesItAndThePitOpposite) {
  Sandbox game("kalah");
  game.play("f1 a2 a1");
  EXPECT_EQ(game.pits(), (Grid{{0, 6, 6, 5, 5, 0}, {0, 4, 4, 5, 5, 0}}));
  EXPECT_EQ(game.stores(), (Numbers{7, 1}));
  EXPECT_EQ(game.turn(), 1);
}

TEST(Kalah, ExactlyOneLapCapturesInTheOriginPit) {
  EXPECT_EQ(Sandbox("kalah").set_only({{"c1", 13}}).play("c1").stores(), (Numbers{3, 0}));
}

TEST(Kalah, AnEmptyPitOppositeIsCapturedOnlyWithEmptyCapture) {
  const std::map<std::string, int> pits = {{"a1", 1}, {"d1", 1}, {"a2", 1}};
  EXPECT_EQ(Sandbox("kalah").set_only(pits).play("a1").stores(), (Numbers{0, 0}));
  EXPECT_EQ(Sandbox("kalah", {{"empty-capture", true}}).set_only(pits).play("a1").stores(), (Numbers{1, 0}));
}

TEST(Kalah, EndsWhenEitherRowIsEmptyEvenWithAnExtraMoveOwing) {
  EXPECT_EQ(Sandbox("kalah").set_only({{"f1", 1}, {"a2", 3}}).play("f1").result(),
            (Result{{1}, {1, 3}, "empty-side"}));
}

TEST(Kalah, EqualStoresDraw) {
  EXPECT_EQ(Sandbox("kalah").set_only({{"f1", 1}, {"a2", 1}}).play("f1").result().winners, (Numbers{0, 1}));
}

TEST(Kalah, PassingHalfDoesNotEndTheGame) {
  EXPECT_FALSE(Sandbox("kalah").set_only({{"a1", 1}, {"a2", 1}}).set_stores({46, 0}).play("a1").over());
}

TEST(Kalah, ThePieRuleOffersOneSwapAfterTheWholeFirstTurn) {
  Sandbox game("kalah", {{"pie", true}});
  EXPECT_NE(game.play("c1").refusal("swap"), "");
  EXPECT_EQ(game.play("f1").state("prompt"), R"("sow-or-swap")");
  game.play("swap");
  EXPECT_EQ(game.pits(), (Grid{{5, 5, 5, 5, 4, 4}, {0, 5, 5, 0, 4, 4}}));
  EXPECT_EQ(game.stores(), (Numbers{0, 2}));
  EXPECT_EQ(game.turn(), 0);
  EXPECT_NE(game.play("a1").refusal("swap"), "");
}

TEST(Kalah, OnlyYourOwnPitsMayBeSown) {
  EXPECT_EQ(Sandbox("kalah").refusal("a2"), R"("a2" is not legal: that pit is not on your side.)");
}

}  // namespace
}  // namespace mancala
