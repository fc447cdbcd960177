// The corners of the rules that whole reference games seldom reach.

#include "support/sandbox.hpp"

namespace mancala::oddities_test {
namespace {

using testing::HasSubstr;

TEST(Congkak, ShootsOnlyAfterGoingRound) {
  EXPECT_EQ(Sandbox("congkak").play("b1 g2 d2").stores(), (Numbers{10, 4}));
  EXPECT_EQ(Sandbox("congkak", {{"variant", "congklak"}}).play("b1 g2 d2").stores(), (Numbers{10, 16}));
}

TEST(Congkak, TheLoserOpensTheNextRoundAndATieAlternates) {
  const auto opener = [](const Numbers& stores) {
    return Sandbox("congkak", {{"rounds", 2}}).set_only({{"a1", 1}}).set_stores(stores).play("a1").turn();
  };
  EXPECT_EQ(opener({20, 77}), 0);
  EXPECT_EQ(opener({77, 20}), 1);
  EXPECT_EQ(opener({48, 49}), 1);
}

TEST(Mangala, AnEmptiedRowTakesWhatIsLeftInTheOther) {
  EXPECT_EQ(Sandbox("mangala").set_only({{"f1", 1}, {"a2", 7}}).play("f1").result(),
            (Result{{0}, {8, 0}, "empty-side"}));
}

TEST(OAnQuan, AYoungMandarinIsSafeOnlyWhenProtected) {
  EXPECT_EQ(Sandbox("o-an-quan").play("a1:cw").result().scores, (Numbers{11, 0}));
  EXPECT_THAT(Sandbox("o-an-quan").play("a1:cw").events(),
              HasSubstr(R"({"type":"mandarin","end":"west","seat":0})"));
  EXPECT_EQ(Sandbox("o-an-quan", {{"protect-young", true}}).play("a1:cw").state("mandarins"), "[null,null]");
}

TEST(OAnQuan, ABorrowerCanScoreBelowZero) {
  const Sandbox game = Sandbox("o-an-quan").play("d1:ccw c2:cw e1:ccw c2:cw c1:cw");
  EXPECT_EQ(game.state("debts"), "[0,4]");
  EXPECT_EQ(game.state("scores"), "[41,-4]");
}

TEST(OAnQuan, EndsUnrestockedAtMove300OrWhenTheStoresAreShort) {
  const Sandbox start = Sandbox("o-an-quan").set_only({{"a1", 1}});
  EXPECT_EQ(Sandbox(start).set_stores({2, 2}).play("a1:ccw").result().scores, (Numbers{3, 2}));
  const Sandbox last = Sandbox(start).set_stores({20, 0}).set_moves(299).play("a1:ccw");
  EXPECT_TRUE(last.over());
  EXPECT_EQ(last.stores(), (Numbers{21, 0}));
  EXPECT_FALSE(Sandbox(start).set_stores({20, 0}).set_moves(298).play("a1:ccw").over());
}

TEST(Hus, IsWonByLeavingNoMoveWhateverTheScore) {
  EXPECT_EQ(Sandbox("hus").set_only({{"a1", 2}, {"a4", 1}, {"b4", 1}, {"c4", 1}}).play("a1").result(),
            (Result{{0}, {2, 3}, "no-move"}));
}

TEST(Hus, IsCountedOutAfter2000Moves) {
  EXPECT_EQ(Sandbox("hus").set_only({{"a1", 2}, {"a4", 3}}).set_moves(1999).play("a1").result(),
            (Result{{1}, {2, 3}, "endless"}));
}

TEST(Tsoro, AHeadAsksAndEndlessPlayWaitsForTheAnswer) {
  Sandbox game = Sandbox("tsoro").set_idle_moves(299).play("e1");
  EXPECT_EQ(game.legal(), "sow stop");
  EXPECT_EQ(game.state("head"), R"("g1")");
  EXPECT_EQ(game.play("stop").result().reason, "endless");
}

TEST(Tsoro, ABonusNeverTakesAHead) {
  const Sandbox game =
      Sandbox("tsoro", {{"bonus", 2}}).set_only({{"h1", 1}, {"h3", 1}, {"a4", 5}, {"d4", 2}}).play("h1");
  EXPECT_EQ(game.stores(), (Numbers{3, 0}));
  EXPECT_EQ(game.legal(), "a4");
}

TEST(Moruba, SaysWhyASingleSeedMayNotMove) {
  EXPECT_THAT(Sandbox("moruba").set_only({{"a1", 1}, {"d1", 2}, {"a4", 1}}).refusal("a1"),
              HasSubstr("no pit of yours holds more"));
  EXPECT_THAT(Sandbox("moruba").set_only({{"a1", 1}, {"b1", 1}, {"a4", 1}}).refusal("a1"),
              HasSubstr("into an empty pit"));
}

TEST(Ouril, ABarredSingleSeedDoesNotFeed) {
  EXPECT_EQ(Sandbox("ouril").set_only({{"b1", 2}, {"f1", 1}, {"a2", 1}}).set_turn(1).play("a2").result(),
            (Result{{0}, {4, 0}, "no-move"}));
}

TEST(AliGuliMane, ALostSecondMoveIsNotTheOpponents) {
  const Sandbox game = Sandbox("ali-guli-mane").set_only({{"g1", 1}, {"e2", 3}, {"a2", 4}}).play("g1");
  EXPECT_EQ(game.stores(), (Numbers{3, 0}));
  EXPECT_EQ(game.turn(), 1);
  EXPECT_EQ(game.state("second"), "false");
}

TEST(EsonXorgol, EndlessPlayLeavesTheSeedsToNobody) {
  const Sandbox game = Sandbox("eson-xorgol")
                           .set_only({{"a2", 1}, {"c1", 9}})
                           .set_stores({40, 40})
                           .set_idle_moves(299)
                           .play("a2");
  EXPECT_EQ(game.result(), (Result{{0, 1}, {40, 40}, "endless"}));
}

}  // namespace
}  // namespace mancala::oddities_test
