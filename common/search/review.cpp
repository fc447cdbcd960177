#include "search/review.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "search/bot.hpp"
#include "search/judge.hpp"

namespace mancala {
namespace {

constexpr std::uint64_t nodes_a_position = 150'000;
constexpr double shown_for_a_win = 100;

double in_seeds(int score) {
  const int size = std::abs(score);
  const double seeds = size >= certain_win
                           ? shown_for_a_win + (static_cast<double>(size - certain_win) / seed_value)
                           : std::min(static_cast<double>(size) / seed_value, shown_for_a_win - 1);
  return score < 0 ? -seeds : seeds;
}

/// A won game stays won whatever the margin, so a smaller margin is no loss.
double loss_between(int best, int played) {
  const auto capped = [](int score) { return in_seeds(std::clamp(score, -certain_win, certain_win)); };
  return std::round(std::max(capped(best) - capped(played), 0.0) * seed_value) / seed_value;
}

std::vector<double> leads_at(const Line& line) {
  std::vector<double> leads(line.game().board().seats());
  for (Seat seat = 0; seat < std::ssize(leads); ++seat)
    leads[seat] = in_seeds(judge(line.game(), line.position(), seat));
  return leads;
}

Verdict judge_choice(const Line& line, std::size_t index, Move played, Transpositions& table) {
  const Game& game = line.game();
  const Seat seat = line.position().turn;
  Line after = line;
  after.play(played);
  if (game.last_move_is_secret(line.position()) || game.last_move_is_secret(after.position())) {
    return {index, leads_at(line), Verdict::Choice{seat, move_name(game.board(), played), 0}};
  }

  // The move that was played comes first, so that it is the best unless another is truly better.
  std::vector<Candidate> candidates = {{played}};
  for (const Move move : game.legal_moves(line.position())) {
    if (move != played) candidates.push_back({move});
  }
  const Horizon horizon = horizon_for(game);
  const Advice best = search_alpha_beta(line, candidates, {.nodes = nodes_a_position}, horizon, table);
  const Effort as_deep{.depth = best.depth, .nodes = 2 * nodes_a_position};
  const int score =
      best.move() == played ? best.score : search_alpha_beta(line, {{played}}, as_deep, horizon, table).score;
  const double loss = loss_between(best.score, score);

  Line foreseen = line;
  for (const Move move : best.line) foreseen.play(move);
  std::vector<double> leads = leads_at(foreseen);
  leads[seat] = in_seeds(best.score);
  if (leads.size() == 2) leads[opponent(seat)] = in_seeds(-best.score);
  return {index, leads,
          Verdict::Choice{seat, move_name(game.board(), loss > 0 ? best.move() : played), loss}};
}

}  // namespace

Expected<std::vector<Verdict>> review_record(const Record& record, std::size_t from, Transpositions& table,
                                             const std::function<bool()>& must_stop) {
  const std::size_t length = record.moves.size();
  if (from > length)
    return Error{"bad_message", fmt::format(R"("from" is past the game's {} moves.)", length)};
  auto match = Match::from(record);
  if (!match) return match.error();
  match->rewind(from);
  Line line = line_of(*match);

  std::vector<Verdict> verdicts;
  for (std::size_t index = from; index < length; ++index) {
    const Move played = *line.find_move(record.moves[index]);
    verdicts.push_back(judge_choice(line, index, played, table));
    line.play(played);
    if (must_stop()) return verdicts;
  }
  verdicts.push_back({length, leads_at(line)});
  return verdicts;
}

}  // namespace mancala
