// How a recipe sows, relays, traps and captures.

#include <algorithm>

#include "mechanics/recipe_game.hpp"

namespace mancala {

Sowing RecipeGame::sowing_for(Seat seat, Move move) const {
  const bool clockwise = move.word() == Word::Cw || heading(seat, move.pit()) == Heading::Cw;
  return {.from = move.pit(), .direction = clockwise ? Direction::Cw : Direction::Ccw};
}

void RecipeGame::sow_laps(Table& table, Sowing& sowing) const {
  do {
    sowing.seeds = table[sowing.from];
    sow_lap(table, sowing);
  } while (++sowing.laps < most_laps && land(table, sowing) == Next::Relay);
}

Sowing RecipeGame::sow_and_capture(Table& table, Move move) const {
  Sowing sowing = sowing_for(table->turn, move);
  sow_laps(table, sowing);
  return sowing;
}

Place RecipeGame::first_place(const Position& position, const Sowing& sowing) const {
  switch (recipe_.sowing.first_seed) {
    case FirstSeed::NextPit: break;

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
  const bool skips = !skipped.empty();
  // No pit holds 0 seeds just after one has fallen into it.
  const int passing_count = in_quiet_opening(position) ? 0 : recipe_.passing.count;
  const PitSet other_sides = board().pits() ^ position.side(position.turn);

  // The track is followed from the lifted pit, even if the first seed goes elsewhere. Captured
  // seeds are sown on from where they were captured.
  Place reached = sowing.from == the_hand ? sowing.last : sowing.from;
  const auto step = [&](Place /*latest*/) {
    do {
      reached = way.next(reached, sowing.direction);
    } while (skips && skipped.contains(reached));
    return reached;
  };
  bool crossed = sowing.crossed;
  bool stored = false;
  const auto on_drop = [&](Place place) {
    crossed = crossed || other_sides.contains(place);
    stored |= !is_pit(place);
    if (position.is_trap(place)) return feed_trap(table, recipe_.traps.kind, place);
    if (table[place] == passing_count) capture_in_passing(table, recipe_.passing, place);
  };
  const Place first = first_place(position, sowing);
  const Handful handful = {sowing.from, sowing.seeds, first == nowhere ? step(first) : first};
  sowing.last = sow(table, handful, step, on_drop);
  sowing.crossed = crossed;
  sowing.stored |= stored;
}

Next RecipeGame::land(Table& table, Sowing& sowing) const {
  for (const auto* landing : mechanics_.in<step::Landing>()) {
    if (const std::optional<Next> next = landing->land(table, sowing)) return *next;
  }
  const Place last = sowing.last;
  if (!is_pit(last)) {
    sowing.again |= recipe_.turns.again_from_store;
    return Next::Stop;
  }
  if (table->is_trap(last)) {
    if (recipe_.traps.raids && table->trap_owner(last) != table->turn) {
      raid(table, last);
      sowing.again = true;
    }
    return Next::Stop;
  }
  if (!in_quiet_opening(*table)) {
    if (may_trap(*table, last)) {
      make_trap(table, recipe_.traps, last);
      return Next::Stop;
    }
    if (capture(table, sowing))
      return recipe_.capture.sows_on ? sow_on_after_capture(*table, sowing) : Next::Stop;
  }
  return relay(*table, sowing);
}

Next RecipeGame::relay(const Position& position, Sowing& sowing) const {
  const Relay rule = recipe_.sowing.relay;
  if (rule == Relay::None) return Next::Stop;
  const bool from_next = rule == Relay::NextPit;
  const Place pit =
      from_next ? track(position.turn).next_pit(position, sowing.last, sowing.direction) : sowing.last;
  if (position[pit] < (from_next ? 1 : 2) || position.is_trap(pit) || board().is_end(pit)) return Next::Stop;
  if (rule == Relay::Reversing) sowing.direction = reverse(sowing.direction);
  sowing.from = pit;
  return Next::Relay;
}

Next RecipeGame::sow_on_after_capture(const Position& position, Sowing& sowing) const {
  Place pit = sowing.last;
  do {
    pit = track(position.turn).next_pit(position, pit, sowing.direction);
    if (position[pit] > 0 && !position.is_trap(pit) && !board().is_end(pit)) {
      sowing.from = pit;
      return Next::Relay;
    }
  } while (pit != sowing.last);
  return Next::Stop;
}

bool RecipeGame::may_trap(const Position& position, Place pit) const {
  const auto bars = [&](const step::Trapping* trapping) { return trapping->bars_trap(position, pit); };
  return can_make_trap(position, recipe_.traps, pit) &&
         std::ranges::none_of(mechanics_.in<step::Trapping>(), bars);
}

void RecipeGame::take(Table& table, Place pit) const {
  table.capture(pit, taker_of(*table, pit, recipe_.capture.taker));
  for (const auto* taking : mechanics_.in<step::Taking>()) taking->taken(table, pit);
}

/// Returns whether the last seed met the condition for a capture, which ends the sowing.
bool RecipeGame::capture(Table& table, Sowing& sowing) const {
  Prey pits = find_prey(*table, recipe_.capture, track(table->turn), sowing);
  for (const auto* preying : mechanics_.in<step::Preying>()) preying->amend(*table, sowing, pits);
  if (pits.empty()) return false;
  const GrandSlam rule = recipe_.turns.grand_slam;
  // A capture from beyond may sow on, and feed the side that it has emptied.
  const bool grand_slam =
      board().seats() == 2 && recipe_.capture.by != CaptureBy::Beyond && is_grand_slam(*table, pits);
  if (grand_slam && rule == GrandSlam::CapturesNothing) return true;

  for (const Place pit : pits) take(table, pit);
  if (grand_slam && rule == GrandSlam::Forfeits) {
    for (const Place pit : table->side(table->turn)) {
      if (!table->is_trap(pit)) table.gather(pit, opponent(table->turn));
    }
  }
  sowing.captured = true;
  sowing.grand_slam = grand_slam;
  sowing.again = recipe_.turns.again_after_capture || (grand_slam && rule == GrandSlam::MovesAgain);
  return true;
}

}  // namespace mancala
