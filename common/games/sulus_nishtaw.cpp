#include "games/definition.hpp"
#include "mechanics/plain_game.hpp"
#include "mechanics/wegues.hpp"

namespace mancala::sulus_nishtaw {
namespace {

Expected<Rules> make(const Settings& settings) {
  Recipe recipe = relay_for_wegues(Board::of_rows(3, 6), 3, Side::Other);
  give_or_raid(recipe.traps, settings);
  recipe.turns.quiet_moves = 2;
  return make_rules<PlainGame>(std::move(recipe));
}

}  // namespace

Definition definition() {
  return {{.id = "sulus-nishtaw",
           .name = "Sulus Nishtaw",
           .other_names = {"Sulus-nishtav"},
           .origin = "The Horn of Africa",
           .summary =
               "Three rows. A four on the other side becomes a wegue: a gift to avoid, or a prize to raid.",
           .provenance = Provenance::PartlyReconstructed,
           .options = {wegues_option()}},
          make};
}

}  // namespace mancala::sulus_nishtaw
