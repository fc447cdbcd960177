#include "mechanics/swap.hpp"

namespace mancala {

void swap_sides(Table& table) {
  const Position before = *table;
  const Board& board = *before.board;
  for (const Place pit : board.pits()) table->put(pit, before[board.turned(pit)]);
  for (const Seat seat : {0, 1}) table->put(store_of(seat), before[store_of(opponent(seat))]);
  if (before.last_capturer != nobody) table->last_capturer = opponent(before.last_capturer);
  table.report_new_board("swap");

  for (const Place pit : board.pits()) {
    if (before.is_trap(board.turned(pit))) {
      table.make_trap(pit, opponent(before.trap_owner(board.turned(pit))));
    } else if (before.is_trap(pit)) {
      table.remove_trap(pit);
    }
  }
}

}  // namespace mancala
