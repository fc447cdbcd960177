#pragma once

#include <vector>

#include "mechanics/recipe_game.hpp"
#include "mechanics/short_laps.hpp"

namespace mancala {

/// A recipe with nothing peculiar to it. No rule is overridden, so it can take short cuts.
class PlainGame final : public RecipeGame {
 public:
  explicit PlainGame(Recipe plain);

  int lead(const Position& position, Seat seat) const override;

 private:
  void list_moves(const Position& position, MoveList& moves) const override;
  bool can_move(const Position& position) const override;
  void apply(Table& table, Move move) const override;
  void sow_lap(Table& table, Sowing& sowing) const override;

  /// The legal moves, if they are just the pits that may be lifted; otherwise none.
  PitSet free_choice(const Position& position) const;

  bool lifts_freely_;                  // Feeding apart.
  std::vector<ShortLaps> short_laps_;  // For each seat, if the recipe sows simply enough.
};

}  // namespace mancala
