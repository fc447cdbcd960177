#include "games/definition.hpp"
#include "mechanics/fours.hpp"
#include "mechanics/recipe_game.hpp"
#include "mechanics/rounds.hpp"

namespace mancala::ba_awa {
namespace {

constexpr int columns = 6;
constexpr int seeds_a_pit = 4;
constexpr int decisive_store = 40;
constexpr int all_seeds = 2 * columns * seeds_a_pit;

Recipe recipe_for(const Settings& settings) {
  Recipe recipe =
      relay_for_fours(columns, Taker::Owner, settings.word("last") == "owner" ? Taker::Owner : Taker::Sower);
  recipe.turns.passes = true;
  recipe.endings = {last_seeds(settings)};
  recipe.rounds = settings.number("rounds");
  return recipe;
}

class BaAwa final : public RecipeGame {
 public:
  explicit BaAwa(const Settings& settings) : RecipeGame(recipe_for(settings)) {}

  void describe(const Position& position, StateWriter& state) const override {
    if (recipe().rounds == 1) return;
    state.member("round", position.round);
    state.grid("owners", [&](Place pit) { return position.owner(pit); });
  }

 private:
  /// The winner of a round takes over as many of the loser's pits as it can fill.
  void end_round(Table& table, Reason reason) const override {
    if (!round_follows(*table, recipe().rounds, all_seeds - decisive_store + 1)) {
      finish(table, reason);
      return;
    }
    begin_round(table);
    const Seat loser = table[store_of(0)] < table[store_of(1)] ? 0 : 1;
    const int pits_lost = columns - (table[store_of(loser)] / seeds_a_pit);
    table->ceded = {};
    for (int index = 0; index < pits_lost; ++index) table->ceded.insert(board().path(loser)[index]);
    refill(table, seeds_a_pit);
  }
};

}  // namespace

Definition definition() {
  return {{.id = "ba-awa",
           .name = "Ba-awa",
           .other_names = {"Abawo", "Nam-nam"},
           .origin = "The Twi of Ghana",
           .summary = "Sow lap after lap. Every pit that reaches four is captured, usually by its owner.",
           .provenance = Provenance::PartlyReconstructed,
           .options = {choice_option({"last", "A last-seed four goes to",
                                      "Who takes a four made by the last seed of a lap."},
                                     {{"owner", "The pit's owner"}, {"sower", "The sower"}}),
                       last_seeds_option(), rounds_option()}},
          from_settings<BaAwa>};
}

}  // namespace mancala::ba_awa
