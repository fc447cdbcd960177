#include "mechanics/plain_game.hpp"

namespace mancala {

int PlainGame::merit(const Position& position, Seat seat) const {
  return RecipeGame::merit(position, seat);
}

void PlainGame::list_moves(const Position& position, MoveList& moves) const {
  RecipeGame::list_moves(position, moves);
}

bool PlainGame::can_move(const Position& position) const {
  if (must_feed(position) || recipe().turns.grand_slam == GrandSlam::Illegal || recipe().turns.pie) {
    return RecipeGame::can_move(position);
  }
  bool liftable = false;
  for (const Place pit : position.side(position.turn)) liftable |= may_lift(position, pit);
  return liftable;
}

void PlainGame::apply(Table& table, Move move) const {
  RecipeGame::apply(table, move);
}

}  // namespace mancala
