#include "games/definition.hpp"
#include "mechanics/fours.hpp"
#include "mechanics/plain_game.hpp"

namespace mancala::anywoli {
namespace {

Expected<Rules> make(const Settings& settings) {
  Recipe recipe = relay_for_fours(12, Taker::Owner, Taker::Sower);
  recipe.turns = {.again_after_capture = settings.flag("again"), .passes = true};
  recipe.endings = {last_seeds(settings)};
  return make_rules<PlainGame>(std::move(recipe));
}

}  // namespace

Definition definition() {
  return {
      {.id = "anywoli",
       .name = "Anywoli",
       .other_names = {"Agnivoli"},
       .origin = "The Anuak of Ethiopia and South Sudan",
       .summary = "Long relays on twelve pits a side. End a lap on a four to take it and move again.",
       .options = {boolean_option(
                       {"again", "Move again", "A four made by your last seed earns another move."}, true),
                   last_seeds_option()}},
      make};
}

}  // namespace mancala::anywoli
