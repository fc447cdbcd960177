#include <algorithm>

#include "games/definition.hpp"
#include "mechanics/recipe_game.hpp"

namespace mancala::tshuba {
namespace {

struct Memory {
  int bonus = 0;  ///< Pits that the seat to move has yet to choose.
};

Recipe recipe_for(const Settings& settings) {
  return {
      .board = Board::of_rows(4, settings.number("columns")),
      .seeds = 2,
      .sowing = {.circuit = Circuit::OwnSide, .relay = Relay::Onward},
      .capture = {.by = CaptureBy::Across},
      .endings = {{When::OneSideLeft, Leftovers::Stay}},
  };
}

class Tshuba final : public RecipeGame {
 public:
  explicit Tshuba(const Settings& settings)
      : RecipeGame(recipe_for(settings)),
        singles_last_(settings.word("singles") == "last"),
        bonus_pits_(settings.number("bonus")) {}

  Position start() const override {
    Position position = RecipeGame::start();
    position.remember(Memory());
    return position;
  }

  Prompt prompt(const Position& position) const override {
    return {position.memory<Memory>().bonus > 0 ? "bonus" : "sow"};
  }

  void describe(const Position& position, StateWriter& state) const override {
    state.member("bonus", position.memory<Memory>().bonus);
  }

 private:
  static void list_bonus_pits(const Position& position, MoveList& moves) {
    for (const Place pit : position.side(opponent(position.turn))) {
      if (position[pit] > 0) moves.push_back(Move(pit));
    }
  }

  void list_moves(const Position& position, MoveList& moves) const override {
    if (position.memory<Memory>().bonus > 0) {
      list_bonus_pits(position, moves);
      return;
    }
    RecipeGame::list_moves(position, moves);
    if (singles_last_) hold_singles_back(position, moves);
  }

  void hold_singles_back(const Position& position, MoveList& moves) const {
    const auto is_single = [&](Move move) { return position[move.pit()] == 1; };
    const auto is_crowded = [&](Move move) {
      return position[track(position.turn).next(move.pit(), Direction::Ccw)] > 0;
    };
    if (!std::ranges::all_of(moves, is_single)) {
      moves.erase_if(is_single);
    } else if (!std::ranges::all_of(moves, is_crowded)) {
      moves.erase_if(is_crowded);
    }
  }

  void apply(Table& table, Move move) const override {
    int& bonus = table->memory<Memory>().bonus;
    if (bonus > 0) {
      table.capture(move.pit(), table->turn);
      --bonus;
    } else if (sow_and_capture(table, move).captured) {
      bonus = bonus_pits_;
    }

    if (bonus > 0) {
      MoveList choices;
      list_bonus_pits(*table, choices);
      if (choices.size() > 1) return;
      if (!choices.empty()) table.capture(choices[0].pit(), table->turn);
      bonus = 0;
    }
    end_move(table);
  }

  bool singles_last_;
  int bonus_pits_;
};

}  // namespace

Definition definition() {
  return {
      {.id = "tshuba",
       .name = "Tshuba",
       .other_names = {"Tchouba", "Shimuana"},
       .origin = "The Tsonga of southern Mozambique",
       .summary = "Four rows. Capture across from an empty inner pit, then take any other pit as a bonus.",
       .options = {number_choice_option({"columns", "Columns", "How many pits each row has."},
                                        {4, 8, 10, 16, 22}, 8),
                   choice_option({"singles", "Single seeds", "When a turn may start from a single seed."},
                                 {{"free", "At any time"}, {"last", "Only as a last resort"}}),
                   number_choice_option({"bonus", "Bonus pits", "How many more pits each capture takes."},
                                        {1, 2}, 1)}},
      from_settings<Tshuba>};
}

}  // namespace mancala::tshuba
