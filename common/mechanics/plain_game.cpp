#include "mechanics/plain_game.hpp"

namespace mancala {

bool PlainGame::has_free_choice(const Position& position) const {
  const TurnRule& turns = recipe().turns;
  const bool slams_are_legal =
      turns.grand_slam != GrandSlam::Illegal && turns.grand_slam != GrandSlam::IllegalUnlessForced;
  const bool goes_one_way = recipe().sowing.heading == Heading::Ccw || recipe().sowing.heading == Heading::Cw;
  return slams_are_legal && goes_one_way && !turns.pie && !must_feed(position);
}

PitSet PlainGame::liftable(const Position& position) const {
  return (position.pits_holding(recipe().sowing.fewest_seeds) & position.side(position.turn))
      .without(position.traps());
}

void PlainGame::list_moves(const Position& position, MoveList& moves) const {
  if (!has_free_choice(position)) return RecipeGame::list_moves(position, moves);
  for (const Place pit : liftable(position)) moves.push_back(Move(pit));
}

bool PlainGame::can_move(const Position& position) const {
  return has_free_choice(position) ? !liftable(position).empty() : RecipeGame::can_move(position);
}

// In a final class the steps are known, so the compiler can join them into one function.
[[gnu::flatten]] void PlainGame::apply(Table& table, Move move) const {
  RecipeGame::apply(table, move);
}

}  // namespace mancala
