#include "mechanics/captures.hpp"

#include "mechanics/recipe_memory.hpp"

namespace mancala {
namespace {

bool can_be_taken(const Position& position, Place pit) {
  return pit != nowhere && position[pit] > 0 && !position.is_trap(pit);
}

Direction series_direction(const CaptureRule& rule, const Sowing& sowing) {
  return rule.series == Series::Onward ? sowing.direction : reverse(sowing.direction);
}

void add_by_count(Prey& prey, const Position& position, const CaptureRule& rule, const Track& track,
                  const Sowing& sowing) {
  add_series(prey, position, track, sowing.last, series_direction(rule, sowing), [&](Place pit) {
    if (pit != sowing.last && rule.series == Series::None) return false;
    if (!rule.series_crosses_sides && position.owner(pit) != position.owner(sowing.last)) return false;
    return rule.counts.contains(position[pit]) && !position.is_trap(pit);
  });
}

void add_across(Prey& prey, const Position& position, const CaptureRule& rule, const Track& track,
                const Sowing& sowing) {
  const Board& board = *position.board;
  Prey attackers;
  add_series(attackers, position, track, sowing.last, series_direction(rule, sowing), [&](Place pit) {
    const bool empty_neighbour = rule.series != Series::None && position[pit] == 0 &&
                                 !position.is_trap(pit) && position.owner(pit) == position.owner(sowing.last);
    return (pit == sowing.last || empty_neighbour) && can_be_taken(position, board.facing(pit));
  });
  for (const Place attacker : attackers) {
    const Place facing = board.facing(attacker);
    prey.push_back(facing);
    if (can_be_taken(position, board.behind(facing))) prey.push_back(board.behind(facing));
  }
}

void add_next_pit(Prey& prey, const Position& position, const Track& track, const Sowing& sowing) {
  const Place next = track.next_pit(position, sowing.last, sowing.direction);
  if (can_be_taken(position, next)) prey.push_back(next);
}

[[gnu::noinline]] void add_beyond(Prey& prey, const Position& position, const CaptureRule& rule,
                                  const Track& track, Place last, Direction direction) {
  if (!lies_on(position, last, rule.side) || (rule.from_occupied && position[last] < 2)) return;
  const auto is_bare = [&](Place place) { return is_empty(position, place) || prey.contains(place); };
  Place reached = last;
  do {
    const Place gap = track.next_pit(position, reached, direction);
    reached = track.next_pit(position, gap, direction);
    if (!is_bare(gap) || is_bare(reached) || position.is_trap(gap) || position.is_trap(reached)) return;
    prey.push_back(reached);
    const Place facing = rule.with_facing ? position.board->facing(reached) : nowhere;
    if (can_be_taken(position, facing) && !prey.contains(facing)) prey.push_back(facing);
  } while (rule.series == Series::Onward);
}

}  // namespace

void add_last_seed(Prey& prey, const CaptureRule& rule, const Sowing& sowing) {
  if (rule.last_seed == LastSeed::TakenEvenAlone || (rule.last_seed == LastSeed::Taken && !prey.empty())) {
    prey.push_back(sowing.last);
  }
}

Prey find_prey(const Position& position, const CaptureRule& rule, const Track& track, const Sowing& sowing) {
  Prey prey;
  if (rule.by == CaptureBy::Nothing) return prey;
  if (rule.by == CaptureBy::Beyond) [[unlikely]] {
    add_beyond(prey, position, rule, track, sowing.last, sowing.direction);
    return prey;
  }
  const int seeds = position[sowing.last];
  if (rule.by == CaptureBy::Count ? !rule.counts.contains(seeds) : seeds != 1) return prey;
  if (!lies_on(position, sowing.last, rule.side)) return prey;
  if (rule.by == CaptureBy::Count) {
    add_by_count(prey, position, rule, track, sowing);
    return prey;
  }
  if (rule.by == CaptureBy::Across) {
    add_across(prey, position, rule, track, sowing);
  } else {
    add_next_pit(prey, position, track, sowing);
  }
  add_last_seed(prey, rule, sowing);
  return prey;
}

bool is_grand_slam(const Position& position, const Prey& prey) {
  const Seat victim = opponent(position.turn);
  int taken = 0;
  for (const Place pit : prey) taken += position.owner(pit) == victim ? position[pit] : 0;
  return taken > 0 && taken == position.seeds_on_side(victim);
}

}  // namespace mancala
