#include "games/definition.hpp"
#include "mechanics/recipe_game.hpp"

namespace mancala::tchuka_ruma {
namespace {

Recipe recipe_for(const Settings& settings) {
  return {
      .board = Board::solitaire(settings.number("columns")),
      .seeds = settings.number("seeds"),
      .sowing = {.relay = Relay::Onward},
  };
}

class TchukaRuma final : public RecipeGame {
 public:
  explicit TchukaRuma(const Settings& settings) : RecipeGame(recipe_for(settings)) {}

 private:
  /// A sowing stops only in the ruma or in an empty pit, and an empty pit loses.
  void apply(Table& table, Move move) const override {
    if (is_pit(sow_and_capture(table, move).last)) {
      table.finish(Reason::Stranded, {});
    } else if (table->seeds_on_board() == 0) {
      finish(table, Reason::Solved);
    }
  }
};

}  // namespace

Definition definition() {
  return {{.id = "tchuka-ruma",
           .name = "Tchuka Ruma",
           .other_names = {"Tchouka", "Tchouka Rouma", "Ruma"},
           .origin = "France, 1895",
           .summary = "A puzzle for one. Bring every seed into the ruma without ever ending in an empty pit.",
           .options = {integer_option(
                           {"columns", "Pits", "Not every size can be won: try 7 pits of 2, or 6 of 4."},
                           {2, 12}, 4),
                       integer_option(seeds_text, {1, 12}, 2)}},
          from_settings<TchukaRuma>};
}

}  // namespace mancala::tchuka_ruma
