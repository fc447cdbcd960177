#include "room/standing.hpp"

#include <algorithm>

#include "room/teams.hpp"

namespace mancala::server {

void Standing::add_set(const Match& finished) {
  ++sets_played;
  const Result result = finished.result().value();
  for (const int seat : result.winners) half_points.at(seat) += finished.drawn() ? 1 : 2;
}

std::vector<int> Standing::winners(int sets, const Match& game) const {
  const auto leader = static_cast<int>(std::ranges::max_element(half_points) - half_points.begin());
  const int still_to_win = 2 * (sets - sets_played);
  std::vector<int> in_reach;
  for (int seat = 0; seat < std::ssize(half_points); ++seat) {
    if (half_points[seat] + still_to_win >= half_points[leader]) in_reach.push_back(seat);
  }
  return still_to_win <= 0 || !is_draw(game, in_reach) ? in_reach : std::vector<int>();
}

}  // namespace mancala::server
