#include "games/definition.hpp"
#include "mechanics/plain_game.hpp"
#include "mechanics/wegues.hpp"

namespace mancala::lame {
namespace {

Expected<Rules> make(const Settings& settings) {
  Recipe recipe = relay_for_wegues(Board::of_rows(2, 6), 4, Side::Other);
  give_or_raid(recipe.traps, settings);
  return make_rules<PlainGame>(std::move(recipe));
}

}  // namespace

Definition definition() {
  return {
      {.id = "lame",
       .name = "Lame",
       .other_names = {"Lama", "Lame Uweledet", "Weg", "Waladach"},
       .origin = "Ethiopia",
       .summary =
           "The wegue game on two rows. A four on the other side is claimed, and gathers seeds to the end.",
       .provenance = Provenance::Reconstructed,
       .options = {wegues_option()}},
      make};
}

}  // namespace mancala::lame
