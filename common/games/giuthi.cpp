#include "games/definition.hpp"
#include "mechanics/recipe_game.hpp"

namespace mancala::giuthi {
namespace {

Recipe recipe_for(const Settings& settings) {
  return {
      .board = Board::of_rows(2, settings.number("columns")),
      .seeds = settings.number("seeds"),
      .sowing = {.heading = Heading::Chosen, .fewest_seeds = 2, .relay = Relay::Reversing},
      .capture = {.by = CaptureBy::Across,
                  .side = Side::Own,
                  .series = Series::Onward,
                  .last_seed = LastSeed::Taken},
      .turns = {.passes = true},
      .endings = {{When::Stuck}},
  };
}

class Giuthi final : public RecipeGame {
 public:
  explicit Giuthi(const Settings& settings) : RecipeGame(recipe_for(settings)) {}

 private:
  /// A move that never reached the other row captures nothing, and must be followed by another.
  Next land(Table& table, Sowing& sowing) const override {
    if (sowing.crossed || table[sowing.last] > 1) return RecipeGame::land(table, sowing);
    sowing.again = true;
    return Next::Stop;
  }
};

}  // namespace

Definition definition() {
  return {{.id = "giuthi",
           .name = "Giuthi",
           .other_names = {"Kiuthi", "Ciuthi", "Uthi", "Giuchi"},
           .origin = "The Kikuyu and Embu of Kenya",
           .summary = "A herders' game in which every lap turns back on the one before.",
           .options = {integer_option(columns_text, {5, 10}, 8), integer_option(seeds_text, {4, 9}, 6)}},
          from_settings<Giuthi>};
}

}  // namespace mancala::giuthi
