#include <algorithm>

#include "support/sandbox.hpp"

namespace mancala {
namespace {

bool tchuka_can_be_won(const Match& match) {
  if (const auto result = match.result()) return !result->winners.empty();
  return std::ranges::any_of(match.legal_moves(), [&](const std::string& move) {
    Match next = match;
    return !next.play(move) && tchuka_can_be_won(next);
  });
}

/// `solution` names the column of each move.
Result tchuka_result(int columns, int seeds, const std::string& solution) {
  Sandbox game("tchuka-ruma", {{"columns", columns}, {"seeds", seeds}});
  for (const char column : solution) game.play({column, '1'});
  return game.result();
}

TEST(TchukaRuma, EndingInTheRumaLetsYouChooseAgain) {
  Sandbox game("tchuka-ruma");
  EXPECT_EQ(game.play("c1").pits(), (Grid{{2, 2, 0, 3}}));
  EXPECT_EQ(game.legal(), "a1 b1 d1");
}

TEST(TchukaRuma, SowingWrapsAfterTheRumaAndGoesOnFromAnOccupiedPit) {
  Sandbox game("tchuka-ruma");
  EXPECT_EQ(game.play("c1 d1").pits(), (Grid{{3, 0, 1, 1}}));
  EXPECT_EQ(game.stores(), (Numbers{3}));
}

TEST(TchukaRuma, EndingInAnEmptyPitLosesAndLeavesTheBoard) {
  Sandbox game("tchuka-ruma");
  EXPECT_EQ(game.play("a1").result(), (Result{{}, {1}, "stranded"}));
  EXPECT_EQ(game.pits(), (Grid{{1, 3, 0, 3}}));
}

TEST(TchukaRuma, ThePitJustEmptiedCountsAsEmpty) {
  EXPECT_EQ(tchuka_result(4, 5, "b"), (Result{{}, {1}, "stranded"}));
}

TEST(TchukaRuma, TheLadderOfPuzzlesIsSolved) {
  EXPECT_EQ(tchuka_result(4, 2, "cdcdbd"), (Result{{0}, {8}, "solved"}));
  EXPECT_EQ(tchuka_result(7, 2, "fggagfgbgdgfg"), (Result{{0}, {14}, "solved"}));
  EXPECT_EQ(tchuka_result(4, 6, "ddcbddcddadcd"), (Result{{0}, {24}, "solved"}));
  EXPECT_EQ(tchuka_result(5, 7, "eeddeeedcebeaebede"), (Result{{0}, {35}, "solved"}));
  EXPECT_EQ(tchuka_result(6, 4, "efcedffebfefbfdf"), (Result{{0}, {24}, "solved"}));
  EXPECT_EQ(tchuka_result(12, 3, "jfjfkacibkllelaljlklcldlfljlklhljl"), (Result{{0}, {36}, "solved"}));
}

TEST(TchukaRuma, TheKnownSizesCannotBeWonAndOtherNarrowOnesCan) {
  const Grid hopeless = {{1, 2, 3, 6, 9, 11}, {2, 3, 4, 6, 12},   {1, 3, 4, 5},    {1, 2, 3, 4, 5, 6},
                         {1, 2, 3, 6, 7},     {1, 3, 4, 6, 7, 8}, {1, 2, 7, 8, 9}, {1, 2, 9, 10},
                         {1, 2, 10, 11},      {1, 2, 10, 11, 12}, {1, 2, 11, 12}};
  for (int columns = 2; columns <= 12; ++columns) {
    for (int seeds = 1; seeds <= 12; ++seeds) {
      const bool winnable = std::ranges::count(hopeless[columns - 2], seeds) == 0;
      if (winnable && columns > 6) continue;  // Finding those wins is too slow.
      const Record puzzle = {.game = "tchuka-ruma", .options = {{"columns", columns}, {"seeds", seeds}}};
      EXPECT_EQ(tchuka_can_be_won(*Match::from(puzzle)), winnable) << columns << " pits of " << seeds;
    }
  }
}

}  // namespace
}  // namespace mancala
