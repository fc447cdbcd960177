#include "games/custom/custom.hpp"

#include <algorithm>

#include "games/definition.hpp"
#include "mechanics/recipe_game.hpp"

namespace mancala::custom {
namespace {

class Custom final : public RecipeGame {
 public:
  Custom(Recipe recipe, const Settings& settings)
      : RecipeGame(std::move(recipe)),
        rid_(settings.is("aim", "rid")),
        rules_(rules_in_words(settings, board())) {}

  int score(const Position& position, Seat seat) const override {
    return rid_ ? position.seeds_on_side(seat) : RecipeGame::score(position, seat);
  }

  std::vector<std::string> generated_rules() const override { return rules_; }

  // Listing a design's moves may try out 48 relays of 1,000 laps, so these two try as few as they can.

  bool is_legal(const Position& position, Move move) const override {
    if (position.over()) return false;
    MoveList lifts;
    list_lifts(position, lifts);
    return (lifts.contains(move) && passes_trial(position, move)) || RecipeGame::is_legal(position, move);
  }

 private:
  bool can_move(const Position& position) const override {
    MoveList lifts;
    list_lifts(position, lifts);
    return std::ranges::any_of(lifts, [&](Move lift) { return passes_trial(position, lift); }) ||
           RecipeGame::can_move(position);
  }

  bool lowest_score_wins() const override { return rid_; }

  bool rid_;
  std::vector<std::string> rules_;
};

std::optional<Error> find_fault_in_start(const Game& game, const Settings& settings) {
  const char* source = settings.grid("pits").empty() ? "seeds" : "pits";
  const auto with = [&](const char* other, const char* why) {
    return clash(option_specs(), source, other, why);
  };
  const Position start = game.start();
  for (Seat seat = 0; seat < game.board().seats(); ++seat) {
    if (start.seeds_on_side(seat) == 0) return with("board", "every side must start with seeds");
  }
  if (settings.is("ending", "few-seeds") && start.seeds_on_board() <= settings.number("few-seeds")) {
    return with("few-seeds", "the game would start with so few seeds that it is over");
  }
  if (!game.legal_moves(start).empty()) return std::nullopt;
  for (const Place pit : start.side(0)) {
    if (start[pit] >= settings.number("fewest"))
      return with("grand-slam", "every first move would be a grand slam");
  }
  return with("fewest", "the first player has no pit with enough seeds to lift");
}

Expected<Rules> make(const Settings& settings) {
  if (auto error = find_clash(settings)) return *error;
  Recipe recipe = recipe_for(settings);
  if (!recipe.layout.empty()) {
    if (auto error = check_layout("pits", recipe.layout, recipe.board.rows(), recipe.board.columns()))
      return *error;
  }
  auto rules = make_rules<Custom>(std::move(recipe), settings);
  if (auto error = find_fault_in_start(**rules, settings)) return *error;
  return rules;
}

}  // namespace

Definition definition() {
  return {{.id = "custom",
           .name = "Your own game",
           .origin = "Your design",
           .summary = "Mix the family's mechanics into a new mancala, or play by your house rules.",
           .provenance = Provenance::Original,
           .options = option_specs(),
           .presets = presets()},
          make};
}

}  // namespace mancala::custom
