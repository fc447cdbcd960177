#include "support/sandbox.hpp"

namespace mancala {
namespace {

struct WegueGame {
  const char* name;
  const char* id;
  int rows;
  int owner;  ///< Of a wegue that seat 0 makes under the default options.
};

std::ostream& operator<<(std::ostream& out, const WegueGame& game) {
  return out << game.name;
}

constexpr WegueGame lame_wegues = {"Lame", "lame", 2, 1};
constexpr WegueGame selus_wegues = {"Selus", "selus", 3, 0};
constexpr WegueGame aidi_wegues = {"SulusAidi", "sulus-aidi", 3, 0};
constexpr WegueGame nishtaw_wegues = {"SulusNishtaw", "sulus-nishtaw", 3, 1};

/// The rules that the whole Selus family shares.
class Wegues : public testing::TestWithParam<WegueGame> {
 protected:
  /// After the opening moves, which some of the games treat differently.
  static Sandbox with(const std::map<std::string, int>& pits, const Traps& traps = {},
                      const Options& options = {}) {
    return Sandbox(GetParam().id, options).set_moves(2).set_only(pits).set_traps(traps);
  }

  /// Seat 0's last pit on the ring, and seat 1's first.
  const std::string last = GetParam().rows == 2 ? "f1" : "d2";
  const std::string first = GetParam().rows == 2 ? "f2" : "f3";
};

class ThreeRowWegues : public Wegues {};
class OtherSideWegues : public Wegues {};
class RaidedWegues : public Wegues {
 protected:
  static Sandbox raiding(const std::map<std::string, int>& pits, const Traps& traps = {}) {
    return with(pits, traps, {{"wegues", "raid"}});
  }
};

INSTANTIATE_TEST_SUITE_P(, Wegues, testing::Values(lame_wegues, selus_wegues, aidi_wegues, nishtaw_wegues),
                         testing::PrintToStringParamName());
INSTANTIATE_TEST_SUITE_P(, ThreeRowWegues, testing::Values(selus_wegues, aidi_wegues, nishtaw_wegues),
                         testing::PrintToStringParamName());
INSTANTIATE_TEST_SUITE_P(, OtherSideWegues, testing::Values(lame_wegues, aidi_wegues, nishtaw_wegues),
                         testing::PrintToStringParamName());
INSTANTIATE_TEST_SUITE_P(, RaidedWegues, testing::Values(lame_wegues, nishtaw_wegues),
                         testing::PrintToStringParamName());

TEST_P(Wegues, AnOccupiedPitOnEitherSideIsSownOn) {
  EXPECT_EQ(with({{"a1", 1}, {"b1", 1}}).play("a1").laps(0), (Numbers{1, 2}));
  EXPECT_EQ(with({{last, 1}, {first, 2}}).play(last).laps(0), (Numbers{1, 3}));
}

TEST_P(Wegues, NeitherWeguesNorTheEmptiedPitAreSkipped) {
  const int rows = GetParam().rows;
  EXPECT_EQ(with({{"a1", 6 * rows}}, {{"c1", 0}, {"d1", 1}}).play("a1").pits(), Grid(rows, Numbers(6, 1)));
}

TEST_P(Wegues, AWegueCannotBeLifted) {
  EXPECT_EQ(with({{"a1", 4}, {"b1", 4}, {"c1", 1}}, {{"a1", 0}, {"b1", 1}}).legal(), "c1");
}

TEST_P(Wegues, ALastSeedFourOnTheOtherSideIsOneMoreWegue) {
  const int owner = GetParam().owner;
  const Sandbox game = with({{"a1", 1}, {last, 1}, {first, 3}, {"a2", 1}}, {{"b2", owner}}).play(last);
  EXPECT_EQ(game.traps(), (Traps{{"b2", owner}, {first, owner}}));
  EXPECT_EQ(game.at(first), 4);
  EXPECT_EQ(game.turn(), 1);
}

TEST_P(Wegues, AFourInPassingIsNoWegue) {
  EXPECT_EQ(with({{last, 2}, {first, 3}}).play(last).traps(), Traps());
}

TEST_P(Wegues, ASeatWithNothingToLiftPassesUntilItHas) {
  Sandbox game = with({{"a1", 1}, {last, 1}, {"a2", 4}}, {{"a2", 1}});
  EXPECT_EQ(game.play("a1").turn(), 0);
  EXPECT_EQ(game.play(last).turn(), 1);
}

TEST_P(Wegues, WhenNeitherSeatCanMoveEachWegueGoesToItsOwner) {
  const Sandbox game = with({{"a1", 1}, {"b1", 4}, {"a2", 7}}, {{"b1", 1}, {"a2", 0}}).play("a1");
  EXPECT_EQ(game.result(), (Result{{0}, {7, 5}, "no-move"}));
  EXPECT_EQ(game.stores(), (Numbers{7, 5}));
  EXPECT_EQ(game.traps(), (Traps{{"b1", 1}, {"a2", 0}}));
}

TEST_P(Wegues, EndlessPlayGivesTheOtherSeedsToTheirPitsOwners) {
  EXPECT_EQ(with({{"a1", 1}, {"a2", 7}, {"b2", 2}}, {{"a2", 0}}).set_idle_moves(299).play("a1").result(),
            (Result{{0}, {8, 2}, "endless"}));
}

TEST_P(Wegues, ANewWegueHoldsOffEndlessPlay) {
  EXPECT_FALSE(with({{last, 1}, {first, 3}, {"a2", 1}}).set_idle_moves(299).play(last).over());
}

TEST_P(Wegues, AMajorityDoesNotEndTheGame) {
  EXPECT_FALSE(with({{"a1", 1}, {"a2", 40}}, {{"a2", 0}}).play("a1").over());
}

TEST_P(ThreeRowWegues, EachSeatOwnsNinePitsOfThree) {
  Sandbox game(GetParam().id);
  EXPECT_EQ(game.pits(), Grid(3, Numbers(6, 3)));
  EXPECT_EQ(game.legal(), "a1 b1 c1 d1 d2 e1 e2 f1 f2");
  EXPECT_EQ(game.set_turn(1).legal(), "a2 a3 b2 b3 c2 c3 d3 e3 f3");
}

TEST_P(ThreeRowWegues, TheRingCrossesTheMiddleRow) {
  EXPECT_EQ(with({{"e1", 5}, {"b3", 5}}).play("e1 b3").pits(),
            (Grid{{1, 0, 0, 0, 0, 1}, {1, 1, 1, 1, 1, 1}, {1, 0, 0, 0, 0, 1}}));
}

TEST_P(OtherSideWegues, AFourOnYourOwnSideIsSownOn) {
  EXPECT_EQ(with({{"a1", 1}, {"b1", 3}}).play("a1").laps(0), (Numbers{1, 4}));
}

TEST_P(OtherSideWegues, ByDefaultAWegueOnlyGathers) {
  for (const int owner : {0, 1}) {
    const Sandbox game = with({{"a1", 1}, {"c1", 1}, {"d1", 4}, {"a2", 1}}, {{"d1", owner}}).play("c1");
    EXPECT_EQ(game.at("d1"), 5);
    EXPECT_EQ(game.turn(), 1);
  }
}

TEST_P(RaidedWegues, AWegueBelongsToItsMaker) {
  EXPECT_EQ(raiding({{last, 1}, {first, 3}}).play(last).traps(), (Traps{{first, 0}}));
}

TEST_P(RaidedWegues, ARaidTakesTwoAndEarnsAnotherMove) {
  const Sandbox game = raiding({{"a1", 1}, {"c1", 1}, {"d1", 4}, {"a2", 1}}, {{"d1", 1}}).play("c1");
  EXPECT_EQ(game.stores(), (Numbers{2, 0}));
  EXPECT_EQ(game.turn(), 0);
}

TEST_P(RaidedWegues, AnEmptyWegueGivesOneSeedAndStays) {
  const Sandbox game = raiding({{"c1", 1}, {"a2", 1}}, {{"d1", 1}}).play("c1");
  EXPECT_EQ(game.stores(), (Numbers{1, 0}));
  EXPECT_EQ(game.traps(), (Traps{{"d1", 1}}));
}

TEST_P(RaidedWegues, AnExtraMoveWithNothingToLiftIsLost) {
  EXPECT_EQ(raiding({{"c1", 1}, {"d1", 4}, {"a2", 1}}, {{"d1", 1}}).play("c1").turn(), 1);
}

TEST_P(RaidedWegues, YourOwnWegueGivesNothing) {
  const Sandbox game = raiding({{"a1", 1}, {last, 1}, {first, 4}, {"a2", 1}}, {{first, 0}}).play(last);
  EXPECT_EQ(game.at(first), 5);
  EXPECT_EQ(game.turn(), 1);
}

}  // namespace
}  // namespace mancala
