#include "features/ratings/placings.hpp"

#include <algorithm>
#include <limits>
#include <map>
#include <tuple>

namespace mancala::server {
namespace {

struct Side {
  Rating mean{0, 0, 0};
  int place = std::numeric_limits<int>::max();
};

std::map<int, Side> sides_of(const std::vector<Rating>& ratings, const std::vector<Placing>& placings) {
  std::map<int, Side> sides;
  for (std::size_t seat = 0; seat < placings.size(); ++seat) {
    const auto size = static_cast<double>(std::ranges::count(placings, placings[seat].team, &Placing::team));
    Side& side = sides[placings[seat].team];
    side.mean.value += ratings[seat].value / size;
    side.mean.deviation += ratings[seat].deviation / size;
    side.place = std::min(side.place, placings[seat].place);
  }
  return sides;
}

}  // namespace

std::vector<Placing> placings_of(const Result& result, const std::vector<int>& teams,
                                 const std::vector<int>& resigned) {
  const auto merit = [&](int seat) {
    if (std::ranges::count(resigned, seat) > 0) return std::pair(0, 0);
    return std::ranges::count(result.winners, seat) > 0 ? std::pair(2, 0)
                                                        : std::pair(1, result.scores.at(seat));
  };
  std::vector<Placing> placings;
  for (int seat = 0; seat < std::ssize(teams); ++seat) {
    Placing& placing = placings.emplace_back(Placing{teams[seat]});
    for (int other = 0; other < std::ssize(teams); ++other)
      placing.place += merit(other) > merit(seat) ? 1 : 0;
  }
  return placings;
}

double score_against(const Placing& own, const Placing& other) {
  if (own.place == other.place) return 0.5;
  return own.place < other.place ? 1 : 0;
}

std::vector<Rating> rate_game(const std::vector<Rating>& before, const std::vector<Placing>& placings) {
  const std::map<int, Side> sides = sides_of(before, placings);
  std::vector<Rating> after;
  for (std::size_t seat = 0; seat < placings.size(); ++seat) {
    const double above_own_mean = before[seat].value - sides.at(placings[seat].team).mean.value;
    std::vector<Encounter> encounters;
    for (const auto& [team, side] : sides) {
      if (team == placings[seat].team) continue;
      encounters.push_back({{side.mean.value + above_own_mean, side.mean.deviation},
                            score_against(placings[seat], {team, side.place})});
    }
    after.push_back(after_period(before[seat], encounters));
  }
  return after;
}

}  // namespace mancala::server
