// A recipe's board, and the seeds that start on it.

#include <algorithm>
#include <numeric>

#include "core/random.hpp"
#include "games/recipes/vocabulary.hpp"

namespace mancala::recipes {
namespace {

Stores stores_for(const Settings& settings) {
  if (settings.is("stores", "sown")) return Stores::Sown;
  const bool only_resows = settings.is("capture", "resow") && settings.is("passing", "none") &&
                           !settings.is("first-seed", "store");
  return only_resows ? Stores::None : Stores::Kept;
}

Board bare_board(const Settings& settings) {
  const int columns = settings.number("columns");
  if (seats_in(settings) == 1) return Board::solitaire(columns);
  if (is_ring(settings)) return Board::ring(seats_in(settings), columns, stores_for(settings));
  return Board::of_rows(rows_in(settings), columns, stores_for(settings));
}

/// `along` has the seeds of each side's pits, in the order of its path.
Grid on_every_side(const Board& board, const Numbers& along) {
  Grid layout(board.rows(), Numbers(board.columns()));
  for (Seat seat = 0; seat < board.seats(); ++seat) {
    for (std::size_t index = 0; index < along.size(); ++index) {
      const Place pit = board.path(seat)[index];
      layout[board.row(pit)][board.column(pit)] = along[index];
    }
  }
  return layout;
}

}  // namespace

Board board_for(const Settings& settings) {
  Board board = bare_board(settings);
  if (settings.is("store-side", "left")) board.move_stores_left();
  if (settings.flag("shared-pits")) board.share_pits();
  if (settings.flag("end-squares")) board.add_ends();
  if (settings.flag("teams")) board.form_teams();
  for (Seat seat = 0; seat < board.seats(); ++seat) {
    for (int eye = 0; eye < settings.number("eyes"); ++eye) board.mark(board.path(seat)[eye], "eye");
    for (int head = 1; settings.flag("heads") && head <= 2; ++head)
      board.mark(board.path(seat)[board.columns() - head], "head");
  }
  return board;
}

Grid layout_for(const Settings& settings, const Board& board) {
  if (settings.is("fill", "all") || !settings.grid("pits").empty()) return settings.grid("pits");
  // A side's path runs right along the outer row, and back along the inner.
  const int columns = board.columns();
  Numbers along(board.path(0).size(), settings.number("seeds"));
  if (settings.is("fill", "nsolo")) {
    along[columns] = 0;
  } else {
    const int inner_pits =
        settings.is("fill", "outer") ? 0 : (columns / 2) - (settings.is("fill", "owela") ? 1 : 0);
    std::fill(along.begin() + columns + std::max(inner_pits, 0), along.end(), 0);
  }
  return on_every_side(board, along);
}

Grid draw_layout(const Settings& settings, std::uint64_t random_seed) {
  const Board board = bare_board(settings);
  const int pits = static_cast<int>(board.path(0).size());
  int dealt = 0;
  for (const Numbers& row : settings.grid("pits")) dealt += std::accumulate(row.begin(), row.end(), 0);
  Random random(random_seed);
  Numbers along(pits);
  for (int left = dealt > 0 ? dealt / board.seats() : pits * settings.number("seeds"); left > 0;) {
    int& seeds = along[random.below(pits)];
    if (seeds == find_rule("pits")->max) continue;
    ++seeds;
    --left;
  }
  return on_every_side(board, along);
}

}  // namespace mancala::recipes
