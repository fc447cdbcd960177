#include "search/trial.hpp"

#include <algorithm>

#include "core/random.hpp"
#include "match/line.hpp"

namespace mancala {
namespace {

struct TrialTally {
  std::vector<int> lengths;
  int counted_out = 0;
  int moves = 0;
  int forced_moves = 0;
};

/// False if it was cut short.
bool play_at_random(Line& line, Random& random, TrialTally& tally, const std::function<bool()>& must_stop) {
  while (!line.position().over()) {
    if (must_stop()) return false;
    const MoveList moves = line.game().legal_moves(line.position());
    ++tally.moves;
    tally.forced_moves += moves.size() == 1 ? 1 : 0;
    line.play(random.pick(moves));
  }
  tally.lengths.push_back(line.position().moves);
  tally.counted_out += line.position().reason == Reason::Endless ? 1 : 0;
  return true;
}

std::vector<std::string> trial_warnings(const TrialReport& report, const TrialTally& tally, bool has_teams) {
  constexpr int fewest_telling_games = 20;
  if (report.games < fewest_telling_games) return {"slow"};

  const auto share = [&](int games) { return static_cast<double>(games) / report.games; };
  const int seats = static_cast<int>(report.wins.size());
  // Halfway from a fair share of the wins to all of them.
  const double lopsided = (1 + (1.0 / (has_teams ? 2 : seats))) / 2;
  std::vector<std::string> warnings;
  if (report.median_moves < 3 * seats) warnings.emplace_back("short");
  if (share(tally.counted_out) > 0.25) warnings.emplace_back("endless");
  if (share(std::ranges::max(report.wins)) > lopsided) warnings.emplace_back("one-sided");
  if (share(report.draws) > 0.5) warnings.emplace_back("drawn");
  if (tally.forced_moves > tally.moves * 0.75) warnings.emplace_back("forced");
  return warnings;
}

}  // namespace

Expected<TrialReport> run_trial(const Record& setup, int most_games, const std::function<bool()>& must_stop) {
  const auto game = set_up(setup);
  if (!game) return game.error();

  const Board& board = game->rules->board();
  TrialReport report{.wins = std::vector<int>(board.seats())};
  TrialTally tally;
  Random random(1);
  for (; report.games < most_games; ++report.games) {
    Line line(*game);
    if (!play_at_random(line, random, tally, must_stop)) break;
    const SeatSet winners = line.position().winners;
    const bool is_won = !winners.empty() && !board.is_draw(winners);
    report.draws += is_won ? 0 : 1;
    for (Seat seat = 0; seat < std::ssize(report.wins); ++seat) {
      report.wins[seat] += is_won && winners.contains(seat) ? 1 : 0;
    }
  }
  std::ranges::sort(tally.lengths);
  if (report.games > 0) report.median_moves = tally.lengths[report.games / 2];
  report.warnings = trial_warnings(report, tally, board.has_teams());
  return report;
}

}  // namespace mancala
