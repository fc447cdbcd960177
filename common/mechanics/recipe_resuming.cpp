// Which positions a recipe can be taken up from.

#include <fmt/format.h>

#include "mechanics/recipe_game.hpp"

namespace mancala {

std::string RecipeGame::resume(Position& position, const StateReader& /*more*/) const {
  for (const Place pit : board().pits()) {
    if (!position.is_trap(pit)) continue;
    if (recipe_.traps.kind == TrapKind::Draining && position[pit] > 0)
      return fmt::format("the trap {} cannot hold seeds", board().name(pit));
    Position before = position;
    before.turn = position.trap_owner(pit);
    before.set_trap(pit, nobody);
    before.put(pit, recipe_.traps.count);
    if (!may_trap(before, pit))
      return fmt::format("the rules do not let {} be seat {}'s trap", board().name(pit), before.turn);
  }

  const int seeds = position.seeds_on_board() + position.seeds_in_stores();
  const Table table(position);
  for (const Ending& ending : recipe_.endings) {
    if (reason_to_end(table, ending, false, total_seeds_) != Reason::None) return "the game is already over";
    if (ending.when == When::Majority && seeds != total_seeds_)
      return fmt::format("it has {} seeds, and this game is played with {}", seeds, total_seeds_);
  }
  return can_move(position) ? "" : "the seat to move has no legal move";
}

}  // namespace mancala
