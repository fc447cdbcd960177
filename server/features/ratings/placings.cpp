#include "features/ratings/placings.hpp"

#include <algorithm>
#include <limits>
#include <map>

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
