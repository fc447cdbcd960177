#include "support/sandbox.hpp"

namespace mancala {
namespace {

Sandbox ayo_capturing(const std::string& capture) {
  return Sandbox("ayo-ayo", {{"capture", capture}});
}

TEST(AyoAyo, AnOccupiedPitInEitherRowIsSownOn) {
  EXPECT_EQ(Sandbox("ayo-ayo").set_only({{"e1", 1}, {"f1", 1}, {"e2", 4}}).play("e1").laps(0),
            (Numbers{1, 2, 5}));
}

TEST(AyoAyo, OnlyAcrossSkipsTheLiftedPit) {
  EXPECT_EQ(ayo_capturing("four").set_only({{"a1", 12}}).play("a1").pits(), Grid(2, Numbers(6, 1)));
  EXPECT_EQ(ayo_capturing("mixed").set_only({{"a1", 12}}).play("a1").pits(), Grid(2, Numbers(6, 1)));
  EXPECT_EQ(ayo_capturing("across").set_only({{"a1", 12}}).play("a1").pits(),
            (Grid{{1, 0, 2, 0, 2, 0}, {0, 0, 0, 2, 0, 2}}));
}

TEST(AyoAyo, AFourInPassingIsTheSowersUnlessMixed) {
  EXPECT_EQ(ayo_capturing("four").set_only({{"a1", 9}, {"f1", 2}, {"f2", 3}}).play("f1").stores(),
            (Numbers{4, 0}));
  EXPECT_EQ(ayo_capturing("mixed").set_only({{"a1", 9}, {"f1", 2}, {"f2", 3}}).play("f1").stores(),
            (Numbers{0, 4}));
}

TEST(AyoAyo, ALastSeedFourIsTheSowersAndEndsTheTurn) {
  for (const char* capture : {"four", "mixed"}) {
    Sandbox game = ayo_capturing(capture);
    EXPECT_EQ(game.set_only({{"f1", 1}, {"f2", 3}, {"a2", 9}}).play("f1").stores(), (Numbers{4, 0}))
        << capture;
    EXPECT_EQ(game.turn(), 1) << capture;
  }
}

TEST(AyoAyo, APitThatMerelyHoldsFourIsNotCaptured) {
  EXPECT_EQ(Sandbox("ayo-ayo").set_only({{"a1", 2}, {"b1", 4}, {"a2", 1}}).play("a1").at("b1"), 5);
}

TEST(AyoAyo, FeedingIsJudgedAfterAllTheLaps) {
  EXPECT_EQ(Sandbox("ayo-ayo").set_only({{"a1", 1}, {"d1", 1}, {"e1", 1}}).legal(), "d1");
}

TEST(AyoAyo, ARowThatWasNotEmptyMayBeEmptied) {
  EXPECT_EQ(Sandbox("ayo-ayo").set_only({{"a1", 9}, {"f1", 1}, {"f2", 3}}).play("f1").result(),
            (Result{{0}, {13, 0}, "grand-slam"}));
}

TEST(AyoAyo, ASeatThatCannotFeedKeepsItsRow) {
  EXPECT_EQ(ayo_capturing("across").set_only({{"f1", 1}, {"d2", 1}}).play("f1").result(),
            (Result{{1}, {0, 2}, "no-move"}));
}

TEST(AyoAyo, TheLastFourGoToWhoeverReceivedTheLatest) {
  EXPECT_EQ(ayo_capturing("mixed").set_only({{"a1", 3}, {"f1", 2}, {"f2", 3}}).play("f1").result(),
            (Result{{1}, {0, 8}, "few-seeds"}));
}

TEST(AyoAyo, AMajorityDoesNotEndTheGame) {
  EXPECT_FALSE(Sandbox("ayo-ayo").set_only({{"a1", 1}, {"a2", 9}}).set_stores({36, 0}).play("a1").over());
}

TEST(AyoAyo, AcrossTakesTheOppositePitAndTheLastSeed) {
  EXPECT_EQ(ayo_capturing("across").set_only({{"a1", 1}, {"b2", 5}, {"a2", 1}}).play("a1").stores(),
            (Numbers{6, 0}));
}

TEST(AyoAyo, AcrossTakesNothingOppositeAnEmptyPitOrFromTheOtherRow) {
  EXPECT_EQ(ayo_capturing("across").set_only({{"a1", 1}, {"a2", 1}}).play("a1").at("b1"), 1);
  EXPECT_EQ(ayo_capturing("across").set_only({{"e1", 2}}).play("e1").stores(), (Numbers{0, 0}));
}

TEST(AyoAyo, AcrossMakesNothingOfFours) {
  EXPECT_EQ(ayo_capturing("across").set_only({{"a1", 1}, {"b1", 3}, {"a2", 1}}).play("a1").laps(0),
            (Numbers{1, 4}));
  EXPECT_FALSE(ayo_capturing("across").set_only({{"a1", 1}, {"a2", 3}}).play("a1").over());
}

TEST(AyoAyo, EndlessSowingStopsAfterAThousandLaps) {
  Sandbox game = ayo_capturing("across");
  // Each lap leaves the same pattern, five pits on.
  EXPECT_EQ(game.set_pits({{5, 2, 0, 3, 1, 4}, {2, 4, 1, 3, 0, 2}}).play("a1").laps(0), Numbers(1000, 5));
  EXPECT_EQ(game.turn(), 1);
}

TEST(AyoAyo, WorkedExampleOfFours) {
  Sandbox game("ayo-ayo");
  EXPECT_EQ(game.play("b1 a2").pits(), (Grid{{9, 1, 0, 3, 8, 1}, {0, 3, 2, 8, 1, 8}}));
  EXPECT_EQ(game.play("a1").pits(), (Grid{{1, 2, 1, 0, 9, 2}, {1, 0, 0, 9, 2, 9}}));
  EXPECT_EQ(game.stores(), (Numbers{8, 4}));
}

TEST(AyoAyo, WorkedExampleOfAcross) {
  Sandbox game = ayo_capturing("across");
  EXPECT_EQ(game.play("d1").pits(), (Grid{{1, 6, 6, 2, 7, 0}, {0, 6, 6, 6, 1, 0}}));
  EXPECT_EQ(game.play("c2").pits(), (Grid{{2, 7, 7, 0, 8, 0}, {1, 7, 0, 6, 1, 0}}));
  EXPECT_EQ(game.stores(), (Numbers{7, 2}));
}

}  // namespace
}  // namespace mancala
