#include "mechanics/plain_game.hpp"

#include <algorithm>
#include <utility>

namespace mancala {
namespace {

bool goes_one_way(const SowingRule& sowing) {
  return sowing.heading == Heading::Ccw || sowing.heading == Heading::Cw;
}

bool lifts_freely(const Recipe& recipe) {
  const GrandSlam slam = recipe.turns.grand_slam;
  return slam != GrandSlam::Illegal && slam != GrandSlam::IllegalUnlessForced &&
         goes_one_way(recipe.sowing) && !recipe.turns.pie && recipe.turns.fed_by == 1;
}

bool sows_simply(const Recipe& recipe) {
  return recipe.board.pit_count() <= ShortLaps::most_pits && goes_one_way(recipe.sowing) &&
         recipe.sowing.first_seed == FirstSeed::NextPit && recipe.sowing.relay != Relay::Reversing &&
         recipe.passing.count == 0 && recipe.rounds == 1 && !recipe.board.has_ends();
}

}  // namespace

PlainGame::PlainGame(Recipe plain, std::vector<std::string> words)
    : RecipeGame(std::move(plain)),
      words_(std::move(words)),
      lifts_freely_(lifts_freely(recipe()) && mechanics().in<step::Lifting>().empty() &&
                    mechanics().in<step::Question>().empty()) {
  if (!sows_simply(recipe())) return;
  const Direction direction = recipe().sowing.heading == Heading::Cw ? Direction::Cw : Direction::Ccw;
  for (Seat seat = 0; seat < board().seats(); ++seat)
    short_laps_.emplace_back(board(), track(seat), seat, direction);
}

inline PitSet PlainGame::free_choice(const Position& position) const {
  if (!lifts_freely_) return {};
  // `must_feed` would scan the pits a second time.
  const PitSet occupied = position.pits_holding(1);
  if (recipe().turns.feeding != Feeding::None && (occupied & position.side(opponent(position.turn))).empty())
    return {};
  const int fewest = recipe().sowing.fewest_seeds;
  const PitSet full_enough = fewest == 1 ? occupied : position.pits_holding(fewest);
  return (full_enough & position.side(position.turn)).without(position.traps());
}

[[gnu::flatten]] void PlainGame::list_moves(const Position& position, MoveList& moves) const {
  const PitSet pits = free_choice(position);
  if (pits.empty()) return RecipeGame::list_moves(position, moves);
  for (const Place pit : pits) moves.push_back(Move(pit));
}

// Listing the moves may try out 48 relays of 1,000 laps, so these try as few as they can.

bool PlainGame::is_legal(const Position& position, Move move) const {
  if (position.over()) return false;
  MoveList lifts;
  if (open_question(position) == nullptr) list_lifts(position, lifts);
  return (lifts.contains(move) && passes_trial(position, move)) || RecipeGame::is_legal(position, move);
}

bool PlainGame::can_move(const Position& position) const {
  return !free_choice(position).empty() || can_move_after_trials(position);
}

[[gnu::noinline]] bool PlainGame::can_move_after_trials(const Position& position) const {
  MoveList lifts;
  list_lifts(position, lifts);
  return std::ranges::any_of(lifts, [&](Move lift) { return passes_trial(position, lift); }) ||
         RecipeGame::can_move(position);
}

void PlainGame::sow_lap(Table& table, Sowing& sowing) const {
  if (short_laps_.empty() || sowing.from == the_hand || table.is_reported() || !table->traps().empty() ||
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
