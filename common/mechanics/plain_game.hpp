#pragma once

#include "mechanics/recipe_game.hpp"

namespace mancala {

/// A recipe with nothing peculiar to it. No step is overridden, so the compiler can join them all.
class PlainGame final : public RecipeGame {
 public:
  using RecipeGame::RecipeGame;

  int merit(const Position& position, Seat seat) const override;

 private:
  void list_moves(const Position& position, MoveList& moves) const override;
  bool can_move(const Position& position) const override;
  void apply(Table& table, Move move) const override;
};

}  // namespace mancala
