// Which positions a recipe can be taken up from.

#include <fmt/format.h>

#include "mechanics/recipe_game.hpp"

namespace mancala {

std::string RecipeGame::check_traps(const Position& position) const {
  if (board().stores() == Stores::None && position.seeds_in_stores() > 0) return "this game has no stores";
  if (recipe_.traps.in_pairs) return {};
  for (const Place pit : board().pits()) {
    if (!position.is_trap(pit)) continue;
    if (recipe_.traps.kind == TrapKind::Draining && position[pit] > 0)
      return fmt::format("the trap {} cannot hold seeds", board().name(pit));
    Position before = position;
    const Seat owner = position.trap_owner(pit);
    before.set_trap(pit, nobody);
    before.put(pit, recipe_.traps.count);
    bool could_be_made = false;
    for (before.turn = 0; before.turn < board().seats(); ++before.turn)
      could_be_made |= taker_of(before, pit, recipe_.traps.owner) == owner && may_trap(before, pit);
    if (!could_be_made)
      return fmt::format("the rules do not let {} be seat {}'s trap", board().name(pit), owner);
  }
  return {};
}

std::string RecipeGame::resume(Position& position, const StateReader& more) const {
  if (std::string cause = check_traps(position); !cause.empty()) return cause;
  for (const auto& mechanic : mechanics_.all()) {
    if (std::string cause = mechanic->resume(position, more); !cause.empty()) return cause;
  }

  const int seeds = position.seeds_on_board() + position.seeds_in_stores();
  // A turn that waits for an answer has yet to meet the endings.
  if (open_question(position) == nullptr && is_ended(Table(position))) return "the game is already over";
  if ((ends(When::Majority) || recipe_.rounds > 1) && seeds != total_seeds_)
    return fmt::format("it has {} seeds, and this game is played with {}", seeds, total_seeds_);
  return legal_moves(position).empty() ? "the seat to move has no legal move" : "";
}

}  // namespace mancala
