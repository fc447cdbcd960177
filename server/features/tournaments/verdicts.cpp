#include "features/tournaments/verdicts.hpp"

#include <cmath>
#include <nlohmann/json.hpp>

namespace mancala::server::tournament {

std::vector<Placing> level_placings(const Settings& settings, int players) {
  std::vector<Placing> placings(players);
  for (int seat = 0; seat < players; ++seat)
    placings[seat].team = players == settings.seats() ? settings.teams[seat] : seat;
  return placings;
}

Verdict verdict_by_places(How how, Time at, const std::vector<Placing>& placings,
                          const std::vector<int>& absent) {
  Verdict verdict{.how = how, .at = at, .absent = absent};
  const int best = std::ranges::min(placings, {}, &Placing::place).place;
  for (int seat = 0; seat < std::ssize(placings); ++seat) {
    const bool is_absent = std::ranges::count(absent, seat) > 0;
    double wins = 0;
    int rivals = 0;
    for (const Placing& other : placings) {
      if (other.team == placings[seat].team) continue;
      wins += score_against(placings[seat], other);
      ++rivals;
    }
    verdict.points.push_back(is_absent ? 0 : static_cast<int>(std::lround(whole_point * wins / rivals)));
    if (!is_absent && placings[seat].place == best) verdict.winners.push_back(seat);
  }
  return verdict;
}

Verdict verdict_by_winners(How how, Time at, const Settings& settings, int players,
                           const std::vector<int>& winners) {
  if (winners.empty()) return {.how = how, .at = at, .points = std::vector(players, 0)};
  std::vector<Placing> placings = level_placings(settings, players);
  for (int seat = 0; seat < players; ++seat)
    placings[seat].place = std::ranges::count(winners, seat) > 0 ? 0 : 1;
  return verdict_by_places(how, at, placings);
}

Verdict verdict_in_record(const std::string& finished_record, Time at) {
  const auto record = nlohmann::json::parse(finished_record);
  const nlohmann::json& result = record.at("result");
  std::vector<Placing> placings = placings_in(finished_record);
  const std::vector<int> absent = record.at("absent");
  for (const int seat : absent) placings.at(seat).place = static_cast<int>(placings.size());

  const How how = result.at("reason") == "forfeit" ? How::Forfeit : How::Played;
  if (result.at("winners").empty())
    return {result.at("reason") == "abort" ? How::Cancelled : how,
            at,
            {},
            std::vector(placings.size(), 0),
            {},
            absent};
  Verdict verdict = verdict_by_places(how, at, placings, absent);
  if (how == How::Played) result.at("scores").get_to(verdict.scores);
  return verdict;
}

}  // namespace mancala::server::tournament
