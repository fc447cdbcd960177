#include <algorithm>
#include <numeric>

#include "support/sandbox.hpp"

namespace mancala {
namespace {

/// A racing hand drops one seed a beat.
int aidi_beats(const Sandbox& game, int seat) {
  const Numbers laps = game.laps(seat);
  return std::accumulate(laps.begin(), laps.end(), 0);
}

TEST(SulusAidi, TheFirstMoveIsSecretUntilItIsAnswered) {
  Match match = *Match::from({.game = "sulus-aidi", .moves = {"b1"}});
  EXPECT_EQ(match.public_move(0), "?");
  ASSERT_FALSE(match.play("a2"));
  EXPECT_EQ(match.public_move(0), "b1");
  EXPECT_EQ(match.public_move(1), "a2");
  match.rewind(1);
  EXPECT_EQ(match.public_move(0), "?");
  match.conclude({}, "abort");
  EXPECT_EQ(match.public_move(0), "b1") << "or its record would not replay";
}

TEST(SulusAidi, TheFirstMoveLeavesNoTraceInStateOrEvents) {
  const Match start = *Match::from({.game = "sulus-aidi"});
  std::vector<std::string> seen;
  for (const std::string& pit : start.legal_moves()) {
    Match match = start;
    MoveReport report;
    ASSERT_FALSE(match.play(pit, report));
    seen.push_back(report.events_json);
    match.append_state_json(seen.back());
  }
  EXPECT_EQ(seen, std::vector(9, seen.at(0)));
}

TEST(SulusAidi, TheFirstMoveOnlyHandsOverTheTurn) {
  Sandbox game("sulus-aidi");
  EXPECT_EQ(game.play("b1").pits(), Grid(3, Numbers(6, 3)));
  EXPECT_EQ(game.turn(), 1);
}

TEST(SulusAidi, EveryRaceEndsWithoutAWegueAndTheEarlierHandMoves) {
  int ties = 0;
  for (const char* south : {"a1", "b1", "c1", "d1", "e1", "f1", "f2", "e2", "d2"}) {
    for (const char* north : {"f3", "e3", "d3", "c3", "b3", "a3", "a2", "b2", "c2"}) {
      SCOPED_TRACE(std::string(south) + north);
      const Sandbox game = Sandbox("sulus-aidi").play(south).play(north);
      const Numbers beats = {aidi_beats(game, 0), aidi_beats(game, 1)};
      EXPECT_LE(std::max(beats[0], beats[1]), 54);
      EXPECT_EQ(game.turn(), beats[1] < beats[0] ? 1 : 0);
      EXPECT_EQ(game.traps(), Traps());
      EXPECT_NE(game.legal(), "");
      ties += beats[0] == beats[1] ? 1 : 0;
    }
  }
  EXPECT_GE(ties, 9);  // Hands that start half the ring apart mirror each other.
}

TEST(SulusAidi, WorkedExample) {
  Sandbox game("sulus-aidi");
  EXPECT_EQ(game.play("b1 a2").pits(), (Grid{{3, 1, 7, 1, 0, 6}, {3, 2, 7, 2, 0, 6}, {1, 0, 2, 6, 6, 1}}));
  EXPECT_EQ((Numbers{aidi_beats(game, 0), aidi_beats(game, 1)}), (Numbers{54, 7}));
  EXPECT_EQ(game.play("a2").pits(), (Grid{{4, 1, 7, 1, 0, 6}, {0, 3, 8, 2, 0, 6}, {1, 0, 2, 6, 6, 1}}));
  EXPECT_EQ(game.traps(), (Traps{{"a1", 1}}));
  EXPECT_EQ(game.turn(), 0);
}

}  // namespace
}  // namespace mancala
