#pragma once

#include "mechanics/recipe_game.hpp"

namespace mancala {

/// A recipe with nothing peculiar to it. No step is overridden, so it can take short cuts.
class PlainGame final : public RecipeGame {
 public:
  using RecipeGame::RecipeGame;

 private:
  void list_moves(const Position& position, MoveList& moves) const override;
  bool can_move(const Position& position) const override;
  void apply(Table& table, Move move) const override;

  /// Whether the legal moves are just the pits that may be lifted.
  bool has_free_choice(const Position& position) const;
  PitSet liftable(const Position& position) const;
};

}  // namespace mancala
