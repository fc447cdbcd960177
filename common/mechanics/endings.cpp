#include "mechanics/endings.hpp"

#include <algorithm>

#include "core/game.hpp"
#include "mechanics/recipe_memory.hpp"
#include "mechanics/traps.hpp"

namespace mancala {
namespace {

int sides_with_seeds(const Position& position) {
  const PitSet occupied = position.pits_holding(1);
  int sides = 0;
  for (Seat seat = 0; seat < position.board->seats(); ++seat)
    sides += (occupied & position.side(seat)).empty() ? 0 : 1;
  return sides;
}

int largest_store(const Position& position) {
  const auto stored = [&](Seat seat) { return position[store_of(seat)]; };
  if (position.board->has_teams()) [[unlikely]]
    return std::max(team_total(*position.board, 0, stored), team_total(*position.board, 1, stored));
  int largest = 0;
#pragma GCC unroll 6
  for (Seat seat = 0; seat < max_seats; ++seat) largest = std::max(largest, stored(seat));
  return largest;
}

Seat heir(const Table& table, Place pit, Leftovers leftovers) {
  const Seat owner = table->owner(pit);
  switch (leftovers) {
    case Leftovers::Stay: return nobody;
    case Leftovers::ToOpener: return table->opener;
    case Leftovers::ToLastMover: return table.mover();
    case Leftovers::ToLastCapturer: return table->last_capturer == nobody ? owner : table->last_capturer;
    case Leftovers::ToOpponents: return owner == nobody ? nobody : table->board->seat_after(owner);
    case Leftovers::ToOwners: break;
  }
  return owner;
}

}  // namespace

Reason reason_to_end(const Table& table, const Ending& ending, bool stuck, int total_seeds) {
  const auto if_so = [](bool ends, Reason reason) { return ends ? reason : Reason::None; };
  switch (ending.when) {
    case When::Stuck: return if_so(stuck, Reason::NoMove);
    case When::OneSideLeft: return if_so(sides_with_seeds(*table) < 2, Reason::EmptySide);
    case When::SideCleared: return if_so(sides_with_seeds(*table) < table->board->seats(), Reason::Rid);
    case When::Repetition: return if_so(table.position_has_occurred_before(), Reason::Repetition);
    case When::Majority: return if_so(2 * largest_store(*table) > total_seeds, Reason::Majority);
    case When::StoreReaches: return if_so(largest_store(*table) >= ending.seeds, Reason::Target);
    case When::EndsEmpty:
      return if_so(is_empty(*table, west_end) && is_empty(*table, east_end), Reason::EndsEmpty);
    case When::MandarinsTaken:
      return if_so(!has_mandarin(*table, west_end) && !has_mandarin(*table, east_end), Reason::Mandarins);
    case When::BoardDownTo: break;
  }
  const int left = table->seeds_on_board();
  return if_so(left <= ending.seeds, left == 0 ? Reason::NoSeeds : Reason::FewSeeds);
}

void gather_leftovers(Table& table, Leftovers leftovers) {
  gather_traps(table);
  for (const Place pit : table->board->pits()) {
    if (const Seat seat = heir(table, pit, leftovers); seat != nobody) table.gather(pit, seat);
  }
}

int patience_without_stores(const Position& position, bool mid_turn) {
  constexpr int most_moves = 2000;
  const int left = std::min(most_idle_moves - position.idle_moves, most_moves - position.moves);
  return std::max(left, mid_turn ? 1 : 0);
}

}  // namespace mancala
