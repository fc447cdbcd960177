// A recipe's start, turns and ending. Its legal moves and its sowing have files of their own.

#include "mechanics/recipe_game.hpp"

#include <cassert>
#include <utility>

#include "mechanics/swap.hpp"

namespace mancala {

RecipeGame::RecipeGame(Recipe recipe)
    : Game(recipe.board),
      recipe_(std::move(recipe)),
      tracks_(make_tracks(board(), recipe_.sowing.circuit)),
      total_seeds_(RecipeGame::start().seeds_on_board()) {
  for (const Ending& ending : recipe_.endings) ending_kinds_ |= 1U << static_cast<int>(ending.when);
}

Position RecipeGame::start() const {
  Position position(board());
  for (const Place pit : board().pits()) {
    position.put(
        pit, recipe_.layout.empty() ? recipe_.seeds : recipe_.layout[board().row(pit)][board().column(pit)]);
  }
  return position;
}

int RecipeGame::evaluate(const Position& position, Seat seat) const {
  const int scored = Game::evaluate(position, seat);
  if (position.traps().empty() || lowest_score_wins()) return scored;
  const int other_outlets = recipe_.capture.by == CaptureBy::Nothing ? 3 : 12;
  return scored + promise_of_traps(position, seat, other_outlets);
}

void RecipeGame::count_out(Table& table) const {
  gather_leftovers(table, recipe_.after_endless_play);
  finish(table, Reason::Endless);
}

Prompt RecipeGame::prompt(const Position& position) const {
  return {may_swap(position) ? "sow-or-swap" : "sow"};
}

void RecipeGame::apply(Table& table, Move move) const {
  if (move.word() == Word::Swap) {
    swap_sides(table);
    end_move(table);
    return;
  }
  const Sowing sowing = sow_and_capture(table, move);
  end_move(table, sowing.again);
  if (sowing.grand_slam && table->reason == Reason::NoMove) table->reason = Reason::GrandSlam;
}

void RecipeGame::end_move(Table& table, bool again) const {
  const Seat mover = table->turn;
  const int round = table->round;
  hand_turn_to(table, again ? mover : board().seat_after(mover));
  if (again && table->turn == mover && table->round == round && !table->over()) {
    table.report_turn(event::Turn::Kind::Again, mover);
  }
}

void RecipeGame::hand_turn_to(Table& table, Seat due) const {
  table->turn = due;
  bool stuck = (recipe_.turns.passes || ends(When::Stuck)) && !can_move(*table);
  while (stuck && recipe_.turns.passes && board().seat_after(table->turn) != due) {
    table->turn = board().seat_after(table->turn);
    stuck = !can_move(*table);
  }

  for (const Ending& ending : recipe_.endings) {
    const Reason reason = reason_to_end(table, ending, stuck, total_seeds_);
    if (reason == Reason::None) continue;
    gather_leftovers(table, ending.leftovers);
    end_round(table, reason);
    return;
  }

  assert(can_move(*table));
  for (Seat seat = due; seat != table->turn; seat = board().seat_after(seat)) {
    table.report_turn(event::Turn::Kind::Pass, seat);
  }
}

}  // namespace mancala
