#include "games/definition.hpp"
#include "mechanics/recipe_game.hpp"
#include "mechanics/wegues.hpp"

namespace mancala::selus {
namespace {

Recipe recipe_for(const Settings& settings) {
  Recipe recipe = relay_for_wegues(Board::of_rows(3, 6), 3, Side::Either);
  recipe.turns.quiet_moves = 2;
  for (const Seat seat : {0, 1}) {
    for (int eye = 0; eye < settings.number("eyes"); ++eye)
      recipe.board.mark(recipe.board.path(seat)[eye], "eye");
  }
  return recipe;
}

class Selus final : public RecipeGame {
 public:
  explicit Selus(const Settings& settings)
      : RecipeGame(recipe_for(settings)), emptied_wegues_lapse_(settings.word("emptied") == "lapses") {
    for (const auto& [pit, mark] : board().marks()) eyes_.insert(pit);
  }

 private:
  void land_in_trap(Table& table, Sowing& sowing) const override {
    const Place wegue = sowing.last;
    const bool in_an_eye = eyes_.contains(wegue);
    if (in_an_eye && board().owner(wegue) == table->turn) return;
    raid(table, wegue);
    sowing.again = in_an_eye || table->trap_owner(wegue) == table->turn;
    if (table[wegue] == 0 && emptied_wegues_lapse_) table.remove_trap(wegue);
  }

  PitSet eyes_;
  bool emptied_wegues_lapse_;
};

}  // namespace

Definition definition() {
  return {
      {.id = "selus",
       .name = "Selus",
       .other_names = {"Sulus", "Gabata"},
       .origin = "Massawa, Eritrea",
       .summary = "Three rows. Claim pits of four as wegues, then land in them to take seeds and move again.",
       .options = {number_choice_option({"eyes", "Eyes a side", "A wegue in your own eye gives you nothing."},
                                        {2, 1}, 2),
                   choice_option({"emptied", "An emptied wegue",
                                  "What becomes of a wegue that a capture leaves empty."},
                                 {{"lapses", "Becomes an ordinary pit"}, {"stays", "Stays a wegue"}})}},
      from_settings<Selus>};
}

}  // namespace mancala::selus
