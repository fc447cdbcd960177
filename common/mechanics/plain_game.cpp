#include "mechanics/plain_game.hpp"

#include <utility>

namespace mancala {
namespace {

bool goes_one_way(const SowingRule& sowing) {
  return sowing.heading == Heading::Ccw || sowing.heading == Heading::Cw;
}

bool lifts_freely(const Recipe& recipe) {
  const GrandSlam slam = recipe.turns.grand_slam;
  return slam != GrandSlam::Illegal && slam != GrandSlam::IllegalUnlessForced &&
         goes_one_way(recipe.sowing) && !recipe.turns.pie;
}

bool sows_simply(const Recipe& recipe) {
  return recipe.board.pit_count() <= ShortLaps::most_pits && goes_one_way(recipe.sowing) &&
         recipe.sowing.first_seed == FirstSeed::NextPit && recipe.sowing.relay != Relay::Reversing &&
         recipe.passing.count == 0;
}

}  // namespace

PlainGame::PlainGame(Recipe plain) : RecipeGame(std::move(plain)), lifts_freely_(lifts_freely(recipe())) {
  if (!sows_simply(recipe())) return;
  const Direction direction = recipe().sowing.heading == Heading::Cw ? Direction::Cw : Direction::Ccw;
  for (Seat seat = 0; seat < board().seats(); ++seat)
    short_laps_.emplace_back(board(), track(seat), seat, direction);
}

int PlainGame::lead(const Position& position, Seat seat) const {
  if (board().seats() != 2 || !position.traps().empty()) return Game::lead(position, seat);
  return seed_value * position.stored_lead(seat);
}

inline PitSet PlainGame::free_choice(const Position& position) const {
  if (!lifts_freely_) return {};
  // `must_feed` would scan the pits a second time.
  const PitSet occupied = position.pits_holding(1);
  if (recipe().turns.feeding != Feeding::None && (occupied & board().side(opponent(position.turn))).empty())
    return {};
  const int fewest = recipe().sowing.fewest_seeds;
  const PitSet full_enough = fewest == 1 ? occupied : position.pits_holding(fewest);
  return (full_enough & board().side(position.turn)).without(position.traps());
}

[[gnu::flatten]] void PlainGame::list_moves(const Position& position, MoveList& moves) const {
  const PitSet pits = free_choice(position);
  if (pits.empty()) return RecipeGame::list_moves(position, moves);
  for (const Place pit : pits) moves.push_back(Move(pit));
}

bool PlainGame::can_move(const Position& position) const {
  return !free_choice(position).empty() || RecipeGame::can_move(position);
}

void PlainGame::sow_lap(Table& table, Sowing& sowing) const {
  if (short_laps_.empty() || table.is_reported() || !table->traps().empty() ||
      !short_laps_[table->turn].is_short(sowing.seeds)) {
    return RecipeGame::sow_lap(table, sowing);
  }
  short_laps_[table->turn].sow(*table, sowing);
}

// In a final class the steps are known, so the compiler can join them into one function.
[[gnu::flatten]] void PlainGame::apply(Table& table, Move move) const {
  RecipeGame::apply(table, move);
}

}  // namespace mancala
