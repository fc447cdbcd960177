#include "support/sandbox.hpp"

namespace mancala {
namespace {

using BaoPits = std::map<std::string, int>;

Sandbox bao_namua(const BaoPits& pits) {
  return Sandbox("bao").set_only(pits);
}

Sandbox bao_mtaji(const BaoPits& pits, const Options& options = {}) {
  return Sandbox("bao", options).set_only(pits).set_reserves({0, 0});
}

/// In the mtaji stage, after a capture that has cost both seats their houses.
Sandbox bao_homeless(const BaoPits& pits) {
  return bao_mtaji({{"a2", 2}, {"c2", 1}, {"c3", 1}, {"h3", 2}}).play("a2").set_only(pits).set_turn(0);
}

/// Seat 0's takasa fills `c2`, so that `a2` threatens `c3`.
Sandbox bao_threat(BaoPits pits, const Options& options = {}) {
  pits.insert({{"a2", 2}, {"e2", 2}});
  return bao_mtaji(pits, options).play("e2:ccw");
}

TEST(Bao, StartsWithAHouseTwoPairsAndAReserve) {
  const Sandbox game("bao");
  EXPECT_EQ(game.pits(),
            (Grid{Numbers(8, 0), {0, 0, 0, 0, 6, 2, 2, 0}, {0, 2, 2, 6, 0, 0, 0, 0}, Numbers(8, 0)}));
  EXPECT_EQ(game.state("reserve"), "[22,22]");
  EXPECT_EQ(game.state("houses"), "[true,true]");
}

TEST(Bao, ANamuaCaptureIsCompulsoryAndOnlyMiddlePitsChooseItsDirection) {
  Sandbox game("bao");
  game.set_pits({Numbers(8, 2), {1, 1, 1, 1, 0, 1, 1, 1}, {1, 1, 1, 0, 1, 1, 1, 1}, Numbers(8, 0)});
  EXPECT_EQ(game.legal(), "a2 b2 c2:ccw c2:cw f2:ccw f2:cw g2 h2");
  EXPECT_THAT(game.refusal("d2:cw"), testing::HasSubstr("must capture"));
}

TEST(Bao, CapturedSeedsEnterAtTheKichwaOfTheirDirection) {
  Sandbox game = bao_namua({{"d2", 1}, {"d3", 2}, {"d4", 3}, {"h3", 1}});
  EXPECT_EQ(Sandbox(game).play("d2:ccw").pits()[1], (Numbers{0, 0, 0, 2, 0, 0, 1, 1}));
  EXPECT_EQ(game.play("d2:cw").pits()[1], (Numbers{1, 1, 0, 2, 0, 0, 0, 0}));
  EXPECT_EQ(game.at("d4"), 3);
  EXPECT_EQ(game.state("reserve"), "[21,22]");
}

TEST(Bao, ACaptureAtAKimbiEntersAtThatEnd) {
  EXPECT_EQ(bao_namua({{"d2", 1}, {"g2", 1}, {"a3", 1}, {"d3", 7}, {"g3", 1}}).play("d2:cw").pits()[1],
            (Numbers{1, 1, 1, 3, 1, 1, 2, 1}));
}

TEST(Bao, ACaptureInTheMiddleKeepsTheDirection) {
  EXPECT_EQ(bao_namua({{"f2", 1}, {"h2", 1}, {"a3", 1}, {"f3", 1}, {"h3", 3}}).play("h2").pits()[1],
            (Numbers{0, 0, 0, 1, 1, 3, 2, 0}));
}

TEST(Bao, ATakasaCapturesNothingHoweverItsLapsEnd) {
  Sandbox game = bao_mtaji({{"a2", 2}, {"c2", 1}, {"e2", 1}, {"e3", 2}});
  EXPECT_EQ(game.play("a2:cw").pits()[1], (Numbers{0, 1, 0, 1, 0, 1, 1, 0}));
  EXPECT_EQ(game.at("e3"), 2);
}

TEST(Bao, ANamuaTakasaSparesAWorkingHouse) {
  EXPECT_EQ(bao_namua({{"a1", 2}, {"b2", 1}, {"c2", 2}, {"e2", 6}, {"a3", 1}}).legal(),
            "b2:ccw b2:cw c2:ccw c2:cw");
}

TEST(Bao, ALoneWorkingHouseIsTaxedTwoSeedsAndKept) {
  const Sandbox game = bao_namua({{"e2", 6}, {"a3", 1}}).play("e2:cw");
  EXPECT_EQ(game.pits()[1], (Numbers{0, 0, 0, 0, 5, 1, 1, 0}));
  EXPECT_EQ(game.state("houses"), "[true,true]");
}

TEST(Bao, AHouseUnderSixAllowsAnyFrontPitAndIsLiftedWhole) {
  Sandbox game = bao_namua({{"b2", 1}, {"e2", 5}, {"a3", 1}});
  EXPECT_EQ(game.legal(), "b2:ccw b2:cw e2:ccw e2:cw");
  EXPECT_EQ(game.play("e2:cw").laps(0), (Numbers{6}));
  EXPECT_EQ(game.state("houses"), "[false,true]");
}

TEST(Bao, WithoutAHouseSingleSeedsComeLast) {
  EXPECT_EQ(bao_homeless({{"b2", 1}, {"c2", 2}, {"a3", 1}}).set_reserves({5, 5}).legal(), "c2:ccw c2:cw");
  EXPECT_EQ(bao_homeless({{"a1", 5}, {"b2", 1}, {"a3", 1}}).set_reserves({5, 5}).legal(), "b2:ccw b2:cw");
}

TEST(Bao, ALostHouseIsAnOrdinaryPit) {
  Sandbox game = bao_homeless({{"c2", 2}, {"e2", 6}, {"f2", 1}, {"a3", 1}}).set_reserves({5, 5});
  EXPECT_EQ(game.legal(), "c2:ccw c2:cw e2:ccw e2:cw");
  EXPECT_EQ(game.set_only({{"b2", 2}, {"e2", 6}, {"a3", 1}}).play("b2:cw").laps(0), (Numbers{3, 7}));
}

TEST(Bao, ACapturedHouseIsLost) {
  EXPECT_EQ(bao_namua({{"d2", 1}, {"d3", 6}, {"h3", 1}}).play("d2:cw").state("houses"), "[true,false]");
}

TEST(Bao, BothHousesAreLostToAnMtajiCaptureButNotToATakasa) {
  EXPECT_EQ(bao_mtaji({{"a2", 2}, {"c2", 1}, {"c3", 1}, {"h3", 2}}).play("a2").state("houses"),
            "[false,false]");
  EXPECT_EQ(bao_mtaji({{"a2", 2}, {"h2", 2}, {"e3", 2}}).play("a2:cw").state("houses"), "[true,true]");
}

TEST(Bao, AnMtajiCaptureMayStartInEitherRowAndIsCompulsory) {
  EXPECT_EQ(bao_mtaji({{"a1", 2}, {"b2", 1}, {"d2", 2}, {"h2", 2}, {"b3", 2}}).legal(), "a1 d2");
}

TEST(Bao, AnMtajiCaptureMustEndInAnOccupiedPit) {
  EXPECT_EQ(bao_mtaji({{"a2", 2}, {"h2", 1}, {"c3", 2}}).legal(), "a2:ccw a2:cw");
}

TEST(Bao, MoreThanFifteenSeedsCannotCapture) {
  EXPECT_EQ(bao_mtaji({{"b2", 1}, {"c2", 15}, {"b3", 2}}).legal(), "c2");
  EXPECT_EQ(bao_mtaji({{"c2", 16}, {"c3", 2}}).legal(), "c2:ccw c2:cw");
  EXPECT_EQ(bao_mtaji({{"c2", 17}, {"d2", 1}, {"d3", 2}}).legal(), "c2:ccw c2:cw");
}

TEST(Bao, ALongLapFeedsThePitItCameFrom) {
  EXPECT_EQ(bao_mtaji({{"c2", 16}, {"c3", 2}}).play("c2:cw").pits()[1], Numbers(8, 1));
}

TEST(Bao, AnMtajiTakasaStartsAtTheBackOnlyIfItMust) {
  EXPECT_EQ(bao_mtaji({{"c1", 2}, {"e2", 6}, {"h3", 2}}).legal(), "e2:ccw e2:cw");
  EXPECT_EQ(bao_mtaji({{"c1", 2}, {"c2", 1}, {"h3", 2}}).legal(), "c1:ccw c1:cw");
}

TEST(Bao, ALoneKichwaIsSownAlongTheFrontRow) {
  EXPECT_EQ(bao_namua({{"h2", 1}, {"a3", 2}}).play("h2").pits()[1], (Numbers{0, 0, 0, 0, 0, 1, 1, 0}));
  EXPECT_EQ(bao_mtaji({{"a2", 3}, {"h3", 2}}).play("a2").pits()[1], (Numbers{0, 1, 1, 1, 0, 0, 0, 0}));
  EXPECT_EQ(bao_mtaji({{"a2", 3}, {"h3", 2}}).set_turn(1).play("h3").pits()[2],
            (Numbers{0, 0, 0, 0, 0, 1, 1, 0}));
}

TEST(Bao, ANamuaTakasaEndsInAWorkingHouse) {
  const Sandbox game = bao_namua({{"c2", 1}, {"e2", 5}, {"a3", 1}}).play("c2:cw");
  EXPECT_EQ(game.at("e2"), 6);
  EXPECT_EQ(game.turn(), 1);
}

TEST(Bao, AHouseIsSownOnIfUnderSixOrInMtaji) {
  EXPECT_EQ(bao_namua({{"c2", 1}, {"e2", 4}, {"a3", 1}}).play("c2:cw").laps(0), (Numbers{2, 5}));
  EXPECT_EQ(bao_mtaji({{"c2", 2}, {"e2", 6}, {"a3", 2}}).play("c2:cw").laps(0), (Numbers{2, 7}));
}

TEST(Bao, ACapturingTurnMayStopInTheHouse) {
  Sandbox game = bao_namua({{"c2", 1}, {"e2", 6}, {"c3", 5}, {"h3", 1}}).play("c2:cw");
  EXPECT_EQ(game.legal(), "safari stop");
  EXPECT_EQ(game.turn(), 0);
  EXPECT_EQ(game.play("stop").at("e2"), 7);
  EXPECT_EQ(game.state("houses"), "[true,true]");
  EXPECT_EQ(game.turn(), 1);
}

TEST(Bao, ASafariLosesTheHouseAndStillCaptures) {
  const Sandbox game =
      bao_namua({{"c2", 1}, {"e2", 12}, {"b3", 1}, {"c3", 5}, {"g3", 1}}).play("c2:cw safari");
  EXPECT_EQ(game.at("b3"), 0);
  EXPECT_EQ(game.state("houses"), "[false,true]");
}

TEST(Bao, AHouseThatFacesSeedsCapturesWithoutAsking) {
  const Sandbox game = bao_namua({{"c2", 1}, {"e2", 6}, {"c3", 5}, {"e3", 1}, {"h3", 1}}).play("c2:cw");
  EXPECT_EQ(game.laps(0), (Numbers{5, 1, 2, 4}));
  EXPECT_EQ(game.turn(), 1);
}

TEST(Bao, TakasiaBlocksTheOnlyThreatenedPit) {
  const Sandbox game = bao_threat({{"c3", 2}, {"h3", 2}});
  EXPECT_EQ(game.state("takasia"), R"("c3")");
  EXPECT_EQ(game.legal(), "h3:ccw h3:cw");
  EXPECT_THAT(game.refusal("c3:cw"), testing::HasSubstr("blocked"));
}

TEST(Bao, ALapEndsInTheBlockedPitWhichIsThenFree) {
  const Sandbox game = bao_threat({{"c3", 2}, {"e3", 1}, {"h3", 3}}).play("h3:cw");
  EXPECT_EQ(game.at("c3"), 3);
  EXPECT_EQ(game.state("takasia"), "null");
}

TEST(Bao, TakasiaSparesASeatThatCanCapture) {
  EXPECT_EQ(bao_threat({{"c3", 2}, {"e3", 2}}).state("takasia"), "null");
}

TEST(Bao, TakasiaNeedsExactlyOneThreatenedPitByHoweverManyMoves) {
  EXPECT_EQ(bao_threat({{"g2", 3}, {"c3", 2}, {"d3", 1}, {"h3", 2}}).state("takasia"), "null");
  EXPECT_EQ(bao_threat({{"g2", 4}, {"c3", 2}, {"h3", 2}}).state("takasia"), R"("c3")");
}

TEST(Bao, TakasiaSparesTheOnlyOccupiedFrontPit) {
  EXPECT_EQ(bao_threat({{"c3", 1}, {"h4", 2}}).state("takasia"), "null");
  EXPECT_EQ(bao_threat({{"c3", 1}, {"h3", 1}, {"h4", 2}}).state("takasia"), R"("c3")");
}

TEST(Bao, TakasiaSparesTheOnlyFrontPitOfTwoOrMore) {
  EXPECT_EQ(bao_threat({{"c3", 2}, {"h3", 1}, {"h4", 2}}).state("takasia"), "null");
}

TEST(Bao, TakasiaSparesAnOwnedHouse) {
  const BaoPits pits = {{"e2", 2}, {"g2", 3}, {"d3", 2}, {"h3", 2}};
  EXPECT_EQ(bao_mtaji(pits).play("e2:ccw").state("takasia"), "null");
  EXPECT_EQ(bao_homeless(pits).play("e2:ccw").state("takasia"), R"("d3")");
}

TEST(Bao, TakasiaStartsOnceBothReservesAreEmpty) {
  const BaoPits pits = {{"a2", 2}, {"e2", 1}, {"c3", 2}, {"h3", 2}};
  EXPECT_EQ(bao_namua(pits).set_reserves({1, 0}).play("e2:ccw").state("takasia"), R"("c3")");
  EXPECT_EQ(bao_namua(pits).set_reserves({2, 0}).play("e2:ccw").state("takasia"), "null");
}

TEST(Bao, TakasiaDoesNotFollowACapturingTurn) {
  EXPECT_EQ(bao_mtaji({{"a2", 2}, {"c2", 1}, {"f2", 1}, {"h2", 2}, {"c3", 2}, {"f3", 1}, {"g3", 2}})
                .play("h2")
                .state("takasia"),
            "null");
}

TEST(Bao, TakasiaIsAnOptionAndNeverInKujifunza) {
  EXPECT_EQ(bao_threat({{"c3", 2}, {"h3", 2}}, {{"takasia", false}}).state("takasia"), "null");
  EXPECT_EQ(bao_threat({{"c3", 2}, {"h3", 2}}, {{"variant", "kujifunza"}}).state("takasia"), "null");
}

TEST(Bao, NoPitIsBlockedOnceTheGameIsOver) {
  Sandbox game = bao_mtaji({{"a2", 2}, {"e2", 2}, {"c3", 2}, {"h3", 2}}).set_idle_moves(299);
  EXPECT_EQ(game.play("e2:ccw").result(), (Result{{0, 1}, {4, 4}, "endless"}));
  EXPECT_EQ(game.state("takasia"), "null");
}

TEST(Bao, AnEmptyFrontRowLosesAfterOneMoreLapWhateverTheScore) {
  const Sandbox game = bao_namua({{"b2", 1}, {"d2", 1}, {"d3", 2}, {"a4", 5}}).play("d2:cw");
  EXPECT_EQ(game.result(), (Result{{0}, {26, 27}, "front-row"}));
  EXPECT_EQ(game.laps(0), (Numbers{2}));
}

TEST(Bao, OnlySingleSeedsLoseAndTheOpponentIsTestedFirst) {
  EXPECT_EQ(bao_mtaji({{"c2", 2}, {"h3", 1}}).play("c2:cw").result(), (Result{{0}, {2, 1}, "no-move"}));
  EXPECT_EQ(bao_mtaji({{"c2", 2}, {"h3", 2}}).play("c2:cw").result(), (Result{{1}, {2, 2}, "no-move"}));
}

TEST(Bao, EndlessPlayIsCountedOutAtThreeHundredIdleMoves) {
  EXPECT_FALSE(Sandbox("bao").set_idle_moves(298).play("f2:cw").over());
  EXPECT_EQ(Sandbox("bao").set_idle_moves(299).play("f2:cw").result(), (Result{{0, 1}, {32, 32}, "endless"}));
}

TEST(Bao, TwoThousandMovesEndTheGameOnceTheTurnIsOver) {
  Sandbox game = bao_namua({{"c2", 1}, {"e2", 6}, {"c3", 5}, {"h3", 1}}).set_moves(1999);
  EXPECT_FALSE(game.play("c2:cw").over());
  EXPECT_EQ(game.play("stop").result(), (Result{{0}, {34, 23}, "endless"}));
}

TEST(Bao, EndlessSowingStopsAfterAThousandLaps) {
  Sandbox game = bao_homeless({});
  // Each lap leaves the same pattern, three pits on.
  game.set_pits(
      {{0, 1, 2, 0, 1, 2, 0, 1}, {3, 2, 1, 0, 2, 1, 0, 2}, {0, 0, 0, 0, 0, 0, 2, 0}, Numbers(8, 0)});
  EXPECT_EQ(game.play("a2:ccw").laps(0), Numbers(1000, 3));
  EXPECT_EQ(game.turn(), 1);
}

TEST(Bao, KujifunzaHasTwoSeedsAPitAndNoReserveOrHouses) {
  const Sandbox game("bao", {{"variant", "kujifunza"}});
  EXPECT_EQ(game.pits(), Grid(4, Numbers(8, 2)));
  EXPECT_EQ(game.state("reserve"), "[0,0]");
  EXPECT_EQ(game.state("houses"), "[false,false]");
}

TEST(Bao, WorkedExampleOfASafari) {
  Sandbox game("bao");
  EXPECT_EQ(game.play("f2:ccw c3:ccw d2:ccw c3:ccw e2:cw f3:ccw").legal(), "a2 d2:ccw d2:cw g2 h2");
  EXPECT_EQ(game.play("h2").pits()[1], (Numbers{1, 0, 0, 3, 10, 1, 4, 0}));
  EXPECT_EQ(game.play("safari").pits()[1], (Numbers{2, 1, 1, 4, 0, 1, 4, 0}));
  EXPECT_EQ(game.pits()[0], (Numbers{1, 1, 1, 1, 1, 1, 0, 0}));
}

TEST(Bao, WorkedExampleOfTakasia) {
  Sandbox game = bao_homeless({});
  game.set_pits({{3, 0, 2, 2, 0, 3, 4, 0},
                 {0, 13, 0, 2, 2, 3, 2, 3},
                 {1, 0, 2, 13, 0, 0, 0, 0},
                 {0, 0, 0, 1, 2, 3, 0, 3}});
  EXPECT_EQ(game.play("e2:ccw").pits()[1], (Numbers{0, 13, 1, 3, 0, 3, 2, 3}));
  EXPECT_EQ(game.legal(), "d3:ccw d3:cw");
}

}  // namespace
}  // namespace mancala
