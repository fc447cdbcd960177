#pragma once

#include <string>
#include <vector>

#include "mechanics/recipe_game.hpp"
#include "mechanics/short_laps.hpp"

namespace mancala {

/// A game that is only a recipe. No step is overridden, so it can take short cuts.
class PlainGame final : public RecipeGame {
 public:
  explicit PlainGame(Recipe plain, std::vector<std::string> words = {});

  bool is_legal(const Position& position, Move move) const override;
  bool can_move(const Position& position) const override;
  std::vector<std::string> generated_rules() const override { return words_; }

 private:
  void list_moves(const Position& position, MoveList& moves) const override;
  void apply(Table& table, Move move) const override;
  void sow_lap(Table& table, Sowing& sowing) const override;

  /// The legal moves, if they are just the pits that may be lifted; otherwise none.
  PitSet free_choice(const Position& position) const;

  bool can_move_after_trials(const Position& position) const;

  std::vector<std::string> words_;
  bool lifts_freely_;                  // Feeding apart.
  std::vector<ShortLaps> short_laps_;  // For each seat, if the recipe sows simply enough.
};

}  // namespace mancala
