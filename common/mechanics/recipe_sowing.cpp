// How a recipe sows, relays, traps and captures.

#include "mechanics/recipe_game.hpp"

namespace mancala {

Sowing RecipeGame::sow_and_capture(Table& table, Move move) const {
  const bool clockwise = move.word() == Word::Cw || heading(table->turn, move.pit()) == Heading::Cw;
  Sowing sowing{.from = move.pit(), .direction = clockwise ? Direction::Cw : Direction::Ccw};
  for (int laps = 1;; ++laps) {
    sowing.seeds = table[sowing.from];
    sow_lap(table, sowing);
    if (laps == most_laps || land(table, sowing) == Next::Stop) return sowing;
  }
}

Place RecipeGame::first_place(const Position& position, const Sowing& sowing) const {
  switch (recipe_.sowing.first_seed) {
    case FirstSeed::NextPit: break;
    case FirstSeed::LiftedPit: return sowing.from;
    case FirstSeed::LiftedPitUnlessAlone: return sowing.seeds > 1 ? sowing.from : nowhere;
    case FirstSeed::OwnStore: return store_of(position.turn);
  }
  return nowhere;
}

void RecipeGame::sow_lap(Table& table, Sowing& sowing) const {
  const Position& position = *table;
  const Track& way = track(position.turn);
  PitSet skipped = position.closed;
  if (recipe_.sowing.skips_lifted_pit) skipped.insert(sowing.from);
  const bool captures_in_passing = recipe_.passing.count > 0 && !in_quiet_opening(position);
  const PitSet other_sides = board().pits() ^ position.side(position.turn);

  // The track is followed from the lifted pit, even if the first seed goes elsewhere.
  Place reached = sowing.from;
  const auto step = [&](Place /*latest*/) {
    do {
      reached = way.next(reached, sowing.direction);
    } while (skipped.contains(reached));
    return reached;
  };
  const auto on_drop = [&](Place place) {
    sowing.crossed |= other_sides.contains(place);
    if (position.is_trap(place)) feed_trap(table, recipe_.traps.kind, place);
    if (captures_in_passing) capture_in_passing(table, recipe_.passing, place);
  };
  const Place first = first_place(position, sowing);
  const Handful handful = {sowing.from, sowing.seeds, first == nowhere ? step(first) : first};
  sowing.last = sow(table, handful, step, on_drop);
}

RecipeGame::Next RecipeGame::land(Table& table, Sowing& sowing) const {
  const Place last = sowing.last;
  if (!is_pit(last)) {
    sowing.again = recipe_.turns.again_from_store;
    return Next::Stop;
  }
  if (table->is_trap(last)) {
    land_in_trap(table, sowing);
    return Next::Stop;
  }
  if (!in_quiet_opening(*table)) {
    if (may_trap(*table, last)) {
      make_trap(table, recipe_.traps, last);
      return Next::Stop;
    }
    if (capture(table, sowing)) return Next::Stop;
  }
  if (recipe_.sowing.relay == Relay::None || table[last] <= 1) return Next::Stop;
  if (recipe_.sowing.relay == Relay::Reversing) sowing.direction = reverse(sowing.direction);
  sowing.from = last;
  return Next::Relay;
}

void RecipeGame::land_in_trap(Table& table, Sowing& sowing) const {
  if (!recipe_.traps.raids || table->trap_owner(sowing.last) == table->turn) return;
  raid(table, sowing.last);
  sowing.again = true;
}

bool RecipeGame::may_trap(const Position& position, Place pit) const {
  return can_make_trap(position, recipe_.traps, pit);
}

Prey RecipeGame::prey(const Position& position, const Sowing& sowing) const {
  return find_prey(position, recipe_.capture, track(position.turn), sowing);
}

void RecipeGame::take(Table& table, Place pit) const {
  table.capture(pit, taker_of(*table, pit, recipe_.capture.taker));
}

/// Returns whether the last seed met the condition for a capture, which ends the sowing.
bool RecipeGame::capture(Table& table, Sowing& sowing) const {
  const Prey pits = prey(*table, sowing);
  if (pits.empty()) return false;
  const GrandSlam rule = recipe_.turns.grand_slam;
  const bool grand_slam = board().seats() == 2 && is_grand_slam(*table, pits);
  if (grand_slam && rule == GrandSlam::CapturesNothing) return true;

  for (const Place pit : pits) take(table, pit);
  if (grand_slam && rule == GrandSlam::Forfeits) {
    for (const Place pit : table->side(table->turn)) {
      if (!table->is_trap(pit)) table.gather(pit, opponent(table->turn));
    }
  }
  sowing.captured = true;
  sowing.grand_slam = grand_slam;
  sowing.again = recipe_.turns.again_after_capture;
  return true;
}

}  // namespace mancala
