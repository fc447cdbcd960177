#include "features/tournaments/standings.hpp"

#include <cmath>
#include <iterator>
#include <set>
#include <utility>

namespace mancala::server::tournament {
namespace {

/// Calls `visit(pairing, seat)` for each seat of each decided game.
void for_each_result(const Tournament& event, const auto& visit) {
  for (const Pairing& pairing : event.pairings) {
    if (!pairing.is_decided() || pairing.verdict().how == How::Cancelled) continue;
    for (std::size_t seat = 0; seat < pairing.players.size(); ++seat) visit(pairing, seat);
  }
}

/// By number. As in FIDE's rules, a bye that scores counts as a game against one's own score.
std::vector<double> sums_for(TieBreak tie_break, const Tournament& event, const std::vector<Standing>& all) {
  std::vector<double> sums(all.size());
  for_each_result(event, [&](const Pairing& pairing, std::size_t seat) {
    const Verdict& verdict = pairing.verdict();
    const int own = pairing.players[seat];
    if (tie_break == TieBreak::Seeds) {
      if (!verdict.scores.empty()) sums[own] += verdict.scores.at(seat);
      return;
    }
    double opposition = verdict.how == How::Bye && verdict.points[0] > 0 ? in_points(all[own].points) : 0;
    for (const int other : pairing.players) {
      if (other != own)
        opposition += in_points(all[other].points) / static_cast<double>(pairing.players.size() - 1);
    }
    if (tie_break == TieBreak::SonnebornBerger) sums[own] += opposition * in_points(verdict.points.at(seat));
    if (tie_break == TieBreak::Buchholz && pairing.game == 1) sums[own] += opposition;
  });
  return sums;
}

/// The points from games among those who are level, which `group_of` tells by number, if all of them have
/// met.
std::vector<double> head_to_head(const Tournament& event, const std::vector<int>& group_of) {
  std::vector<double> sums(group_of.size());
  std::vector<std::set<int>> met(group_of.size());
  for_each_result(event, [&](const Pairing& pairing, std::size_t seat) {
    const int own = pairing.players[seat];
    const std::vector<int>& points = pairing.verdict().points;
    for (std::size_t other = 0; other < pairing.players.size(); ++other) {
      if (other == seat || group_of[pairing.players[other]] != group_of[own]) continue;
      met[own].insert(pairing.players[other]);
      if (points[seat] > 0 && points[seat] >= points[other])
        sums[own] += points[seat] > points[other] ? 1 : 0.5;
    }
  });
  std::map<int, std::size_t> sizes;
  for (const int group : group_of) ++sizes[group];
  std::set<int> incomplete;
  for (std::size_t number = 0; number < group_of.size(); ++number) {
    if (met[number].size() + 1 < sizes[group_of[number]]) incomplete.insert(group_of[number]);
  }
  for (std::size_t number = 0; number < group_of.size(); ++number) {
    if (incomplete.contains(group_of[number])) sums[number] = 0;
  }
  return sums;
}

/// In a knockout, going further comes before points.
std::vector<double> first_criterion(const Tournament& event, const std::vector<Standing>& all) {
  std::vector<double> values(all.size());
  if (event.settings.system != System::Knockout) {
    std::ranges::transform(all, values.begin(), &Standing::points);
    return values;
  }
  for (const Pairing& pairing : event.pairings) {
    for (const int player : pairing.players) values[player] = pairing.round;
  }
  for (const Pairing& pairing : event.pairings) {
    if (pairing.round != event.progress.round || pairing.game > 1) continue;
    if (const auto winner = who_advances(event, pairing.round, pairing.board))
      values[*winner] = pairing.round + 1;
  }
  return values;
}

/// Orders each group of equal rank by `values`, which go by number, and ranks them afresh.
void part_by(std::vector<Standing>& table, const std::vector<double>& values) {
  const auto key = [&](const Standing& row) { return std::pair(row.rank, -values[row.number]); };
  std::ranges::stable_sort(table, {}, key);
  std::pair<int, double> above{-1, 0};
  int rank = 0;
  for (int place = 0; place < std::ssize(table); ++place) {
    if (std::exchange(above, key(table[place])) != key(table[place])) rank = place + 1;
    table[place].rank = rank;
  }
}

}  // namespace

std::vector<Standing> standings_of(const Tournament& event) {
  std::vector<Standing> all(event.entrants.size());
  std::vector<bool> was_paired(all.size());
  for (const Pairing& pairing : event.pairings) {
    for (const int player : pairing.players) was_paired[player] = true;
  }
  for_each_result(event, [&](const Pairing& pairing, std::size_t seat) {
    all[pairing.players[seat]].points += pairing.verdict().points.at(seat);
    all[pairing.players[seat]].games += pairing.players.size() > 1 ? 1 : 0;
  });

  std::vector<Standing> table;
  for (int number = 0; number < std::ssize(all); ++number) {
    all[number].number = number;
    const EntryStatus status = event.entrants[number].status;
    if (was_paired[number] || (status >= EntryStatus::Active && status <= EntryStatus::Paused))
      table.push_back(all[number]);
  }
  std::ranges::sort(table, [&](const Standing& one, const Standing& other) {
    return is_seeded_above(event, one.number, other.number);
  });
  part_by(table, first_criterion(event, all));

  for (const TieBreak tie_break : event.settings.tie_breaks) {
    std::vector<int> ranks(all.size());
    for (const Standing& row : table) ranks[row.number] = row.rank;
    std::vector<double> values =
        tie_break == TieBreak::HeadToHead ? head_to_head(event, ranks) : sums_for(tie_break, event, all);
    // So that sums which are equal compare so, in whatever order they were added.
    for (double& value : values) value = std::round(value * 1000) / 1000;
    part_by(table, values);
    for (Standing& row : table) row.tie_breaks.push_back(values[row.number]);
  }
  return table;
}

std::vector<Contender> contenders_of(const Tournament& event) {
  std::vector<Contender> all(event.entrants.size());
  for (int number = 0; number < std::ssize(all); ++number) all[number].number = number;
  for (const Pairing& pairing : event.pairings) {
    for (std::size_t seat = 0; seat < pairing.players.size(); ++seat) {
      Contender& each = all[pairing.players[seat]];
      if (pairing.is_decided()) each.points += pairing.verdict().points.at(seat);
      if (pairing.game > 1) continue;
      pairing.players.size() == 1 ? void(++each.byes) : each.note_seat(seat == 0);
      std::ranges::remove_copy(pairing.players, std::back_inserter(each.opponents), each.number);
    }
  }
  return all;
}

bool is_seeded_above(const Tournament& event, int one, int other) {
  return std::pair(-event.entrants[one].rating, one) < std::pair(-event.entrants[other].rating, other);
}

std::optional<int> who_advances(const Tournament& event, int round, int board) {
  std::map<int, int> points;
  const Pairing* last = nullptr;
  for (const Pairing& pairing : event.pairings) {
    if (pairing.round != round || pairing.board != board) continue;
    if (!pairing.is_decided()) return std::nullopt;
    last = &pairing;
    for (std::size_t seat = 0; seat < pairing.players.size(); ++seat)
      points[pairing.players[seat]] += pairing.verdict().points.at(seat);
  }
  if (last == nullptr) return std::nullopt;
  if (last->players.size() == 1) return last->players[0];
  if (last->game < event.settings.games) return std::nullopt;
  const int one = last->players[0];
  const int other = last->players[1];
  if (points[one] != points[other]) return points[one] > points[other] ? one : other;
  if (!last->is_tie_break || last->verdict().winners.empty()) return std::nullopt;
  return is_seeded_above(event, one, other) ? one : other;
}

}  // namespace mancala::server::tournament
