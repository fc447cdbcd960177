#include "games/definition.hpp"
#include "mechanics/recipe_game.hpp"
#include "mechanics/rounds.hpp"

namespace mancala::pallankuzhi {
namespace {

Recipe recipe_for(const Settings& settings) {
  return {
      .board = Board::of_rows(2, 7),
      .seeds = settings.number("seeds"),
      .passing = {.count = 4,
                  .taker = settings.word("fours") == "owner" ? Taker::Owner : Taker::Sower,
                  .last_seed_too = true},
      .endings = {{When::Stuck}},
      .rounds = settings.number("rounds"),
  };
}

class Pallankuzhi final : public RecipeGame {
 public:
  explicit Pallankuzhi(const Settings& settings)
      : RecipeGame(recipe_for(settings)), onward_(settings.flag("onward")) {}

  void describe(const Position& position, StateWriter& state) const override {
    if (recipe().rounds == 1) return;
    state.member("round", position.round);
    state.grid("closed", position.closed);
  }

 private:
  /// The pit after the last seed decides: sow it on, or if it is empty, capture the one beyond.
  Next land(Table& table, Sowing& sowing) const override {
    const auto after = [&](Place pit) { return track(table->turn).next_pit(*table, pit, Direction::Ccw); };
    sowing.from = after(sowing.last);
    if (table[sowing.from] > 0) return Next::Relay;

    const Place beyond = after(sowing.from);
    if (table[beyond] == 0) return Next::Stop;
    table.capture(beyond, table->turn);
    if (!onward_ || table->seeds_on_board() == 0) return Next::Stop;
    while (table[sowing.from] == 0) sowing.from = after(sowing.from);
    return Next::Relay;
  }

  /// Each seat fills its row from the left, and the pits that it cannot fill are closed.
  void end_round(Table& table, Reason reason) const override {
    const int seeds = recipe().seeds;
    if (!round_follows(*table, recipe().rounds, seeds)) {
      finish(table, reason);
      return;
    }
    begin_round(table);
    for (const Place pit : board().pits()) {
      const int affordable = table[store_of(board().owner(pit))] / seeds;
      if (board().column_from_left(pit) >= affordable) table->closed.insert(pit);
    }
    refill(table, seeds);
  }

  bool onward_;
};

}  // namespace

Definition definition() {
  return {{.id = "pallankuzhi",
           .name = "Pallankuzhi",
           .other_names = {"Pallanguzhi", "Pallanguli", "Pallam Kuzhi"},
           .origin = "Tamil South India and Sri Lanka",
           .summary = "Sow on from the pit after your last seed; when that is empty, capture the one beyond.",
           .options = {number_choice_option(seeds_text, {4, 5, 6}, 6),
                       choice_option(
                           {"fours", "Fours go to", "Who takes a pit that reaches four during the sowing."},
                           {{"owner", "The pit's owner"}, {"sower", "The sower"}}),
                       boolean_option(
                           {"onward", "Sow on after a capture", "A capture does not end the turn."}, false),
                       rounds_option()}},
          from_settings<Pallankuzhi>};
}

}  // namespace mancala::pallankuzhi
