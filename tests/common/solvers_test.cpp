#include "core/random.hpp"
#include "search/kalah_solver.hpp"
#include "search/puzzle_solver.hpp"
#include "support/sandbox.hpp"

namespace mancala {
namespace {

Match kalah_of(int columns, int seeds, bool empty_capture, bool pie = false) {
  return *Match::from(
      {"kalah", {{"columns", columns}, {"seeds", seeds}, {"empty-capture", empty_capture}, {"pie", pie}}});
}

bool go_on(const KalahSolver::Progress& /*progress*/) {
  return true;
}

int final_lead_by_the_rules(const Line& line, Seat seat) {
  const Position& position = line.position();
  if (position.over()) return position[store_of(seat)] - position[store_of(opponent(seat))];
  std::vector<int> leads;
  for (const Move move : line.game().legal_moves(position)) {
    Line next = line;
    next.play(move);
    leads.push_back(final_lead_by_the_rules(next, seat));
  }
  return position.turn == seat ? std::ranges::max(leads) : std::ranges::min(leads);
}

TEST(PackedKalah, PlaysAsTheRulesDo) {
  Random random(1);
  for (int game = 0; game < 500; ++game) {
    const int columns = random.between(2, PackedKalah::most_columns);
    const PackedKalah packed(columns, game % 2 == 0);
    for (Line line = line_of(kalah_of(columns, random.between(1, 12), game % 2 == 0));
         !line.position().over();) {
      const Position before = line.position();
      const Move move = random.pick(line.game().legal_moves(before));
      line.play(move);
      const Position& after = line.position();
      const auto played = packed.play(packed.pack(before), before.seeds_on_board(),
                                      before.board->column_from_left(move.pit()));
      ASSERT_EQ(played.gain, after[store_of(before.turn)] - before[store_of(before.turn)]);
      ASSERT_EQ(played.seeds, after.seeds_on_board());
      ASSERT_EQ(played.rows.mine, packed.pack(after).mine);
      ASSERT_EQ(played.rows.theirs, packed.pack(after).theirs);
    }
  }
}

TEST(KalahSolver, FindsThePublishedValues) {
  struct Solved {
    int columns, seeds, by_default, with_empty_capture;
  };
  for (const Solved solved : {Solved{4, 3, 6, 8}, {5, 3, 6, 8}, {6, 1, 2, 2}, {6, 2, 6, 10}, {6, 3, 2, 2}}) {
    for (const bool empty_capture : {false, true}) {
      const Match match = kalah_of(solved.columns, solved.seeds, empty_capture);
      EXPECT_EQ(KalahSolver(match.record(), 32 << 20).solve(line_of(match), go_on)->lead,
                empty_capture ? solved.with_empty_capture : solved.by_default);
    }
  }
}

TEST(KalahSolver, GivesTheValueAndAMoveThatKeepsItWithOrWithoutThePie) {
  Random random(1);
  for (int game = 0; game < 8; ++game) {
    const Match match = kalah_of(3, 2, game % 2 == 0, game % 4 < 2);
    KalahSolver solver(match.record(), 256);
    for (Line line = line_of(match); !line.position().over();
         line.play(random.pick(line.game().legal_moves(line.position())))) {
      const auto [move, lead] = *solver.solve(line, go_on);
      Line next = line;
      next.play(move);
      ASSERT_EQ(lead, final_lead_by_the_rules(line, line.position().turn));
      ASSERT_EQ(lead, final_lead_by_the_rules(next, line.position().turn));
    }
  }
}

TEST(KalahSolver, IsStillRightAfterGivingUp) {
  const Match match = kalah_of(6, 2, false);
  KalahSolver solver(match.record(), 1 << 20);
  EXPECT_FALSE(solver.solve(line_of(match), [](const KalahSolver::Progress&) { return false; }));
  EXPECT_EQ(solver.solve(line_of(match), go_on)->lead, 6);
}

TEST(PuzzleSolver, FindsWhichSizesOfTchukaRumaCanBeWon) {
  const std::map<int, Numbers> unwinnable = {
      {2, {1, 2, 3, 6, 9, 11}}, {3, {2, 3, 4, 6, 12}},    {4, {1, 3, 4, 5}},    {5, {1, 2, 3, 4, 5, 6}},
      {6, {1, 2, 3, 6, 7}},     {7, {1, 3, 4, 6, 7, 8}},  {8, {1, 2, 7, 8, 9}}, {9, {1, 2, 9, 10}},
      {10, {1, 2, 10, 11}},     {11, {1, 2, 10, 11, 12}}, {12, {1, 2, 11, 12}}};
  for (const auto& [columns, expected] : unwinnable) {
    Numbers found;
    for (int seeds = 1; seeds <= 12; ++seeds) {
      Line line = line_of(*Match::from({"tchuka-ruma", {{"columns", columns}, {"seeds", seeds}}}));
      const PuzzleAnswer answer = solve_puzzle(line, [](std::uint64_t) { return true; });
      for (const Move move : answer.solution) line.play(move);
      EXPECT_EQ(line.position().reason == Reason::Solved, answer.winnable);
      if (answer.winnable == false) found.push_back(seeds);
    }
    EXPECT_EQ(found, expected) << columns << " pits";
  }
}

}  // namespace
}  // namespace mancala
