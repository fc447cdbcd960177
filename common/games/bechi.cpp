#include "games/definition.hpp"
#include "mechanics/recipe_game.hpp"
#include "mechanics/rounds.hpp"

namespace mancala::bechi {
namespace {

constexpr int seeds_a_pit = 6;

struct Memory {
  PitSet opened;
  bool closing = false;  ///< Between rounds, while the poorer seat closes what it cannot fill.
};

Recipe recipe_for(const Settings& settings) {
  return {
      .board = Board::of_rows(2, settings.number("columns")),
      .seeds = seeds_a_pit,
      .sowing = {.heading = Heading::ByPit, .fewest_seeds = 2, .first_seed = FirstSeed::LiftedPit},
      .turns = {.passes = true},
      .endings = {{When::Stuck}},
      .rounds = settings.number("rounds"),
  };
}

class Bechi final : public RecipeGame {
 public:
  explicit Bechi(const Settings& settings) : RecipeGame(recipe_for(settings)) {}

  Position start() const override {
    Position position = RecipeGame::start();
    position.remember(Memory());
    return position;
  }

  /// Endless play ends only the round.
  void run_out_of_patience(Table& table) const override {
    gather_leftovers(table, Leftovers::ToOwners);
    end_round(table, Reason::Endless);
    table->idle_moves = 0;
  }

  Prompt prompt(const Position& position) const override {
    return {position.memory<Memory>().closing ? "close" : "sow"};
  }

  void describe(const Position& position, StateWriter& state) const override {
    state.grid("opened", position.memory<Memory>().opened);
    state.grid("closed", position.closed);
    state.member("round", position.round);
  }

 private:
  void list_moves(const Position& position, MoveList& moves) const override {
    if (!position.memory<Memory>().closing) {
      RecipeGame::list_moves(position, moves);
      return;
    }
    for (const Place pit : position.side(position.turn)) {
      if (!position.closed.contains(pit)) moves.push_back(Move(pit));
    }
  }

  void apply(Table& table, Move move) const override {
    auto& memory = table->memory<Memory>();
    if (memory.closing) {
      table->closed.insert(move.pit());
      table.mark_progress();
      close_or_refill(table);
    } else {
      memory.opened.insert(move.pit());
      RecipeGame::apply(table, move);
    }
  }

  /// Even, opened pits in either row, running onward.
  Prey prey(const Position& position, const Sowing& sowing) const override {
    Prey pits;
    add_series(pits, position, track(position.turn), sowing.last, sowing.direction, [&](Place pit) {
      return position.memory<Memory>().opened.contains(pit) && Counts::even().contains(position[pit]);
    });
    return pits;
  }

  void end_round(Table& table, Reason reason) const override {
    if (!round_follows(*table, recipe().rounds, seeds_a_pit)) {
      finish(table, reason);
      return;
    }
    begin_round(table);
    table->memory<Memory>().opened = {};
    close_or_refill(table);
  }

  void close_or_refill(Table& table) const {
    const Seat poorer = table[store_of(0)] < table[store_of(1)] ? 0 : 1;
    const bool closing = (board().columns() - table->closed.size()) * seeds_a_pit > table[store_of(poorer)];
    table->memory<Memory>().closing = closing;
    table->turn = closing ? poorer : table->opener;
    if (!closing) refill(table, seeds_a_pit);
  }
};

}  // namespace

Definition definition() {
  return {{.id = "bechi",
           .name = "Bechi",
           .other_names = {"Béchi"},
           .origin = "The Kunama of Eritrea",
           .summary =
               "Each pit sows towards its nearer end. Even pits fall, but only once they have been opened.",
           .options = {number_choice_option(
                           {"columns", "Pits a side", "With three, the middle pit may go either way."},
                           {4, 3}, 4),
                       rounds_option()}},
          from_settings<Bechi>};
}

}  // namespace mancala::bechi
