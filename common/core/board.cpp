#include "core/board.hpp"

#include <cassert>

namespace mancala {

Board::Board(Shape shape, int seats, int rows, int columns, Stores stores)
    : shape_(shape), stores_(stores), seats_(seats), rows_(rows), columns_(columns) {
  assert(pit_count() <= max_pits && seats <= max_seats && rows <= 9);
  owners_.fill(nobody);
  for (Place place = 0; place < pit_count(); ++place) pits_.insert(place);
}

Board Board::of_rows(int rows, int columns, Stores stores) {
  Board board(Shape::Rows, 2, rows, columns, stores);
  for (int column = 0; column < columns; ++column) board.give_both(board.pit(0, column));
  const int second_row_share = (rows - 2) * columns / 2;
  for (int step = 1; step <= second_row_share; ++step) board.give_both(board.pit(1, columns - step));
  return board;
}

Board Board::upright(int rows, Stores stores) {
  Board board(Shape::Rows, 2, rows, 2, stores);
  board.give_both(board.pit(0, 0));
  for (int row = 0; row < rows / 2; ++row) board.give_both(board.pit(row, 1));
  for (int row = (rows / 2) - 1; row > 0; --row) board.give_both(board.pit(row, 0));
  return board;
}

Board Board::ring(int seats, int columns, Stores stores) {
  Board board(Shape::Ring, seats, seats, columns, stores);
  for (const Place pit : board.pits_) board.give(board.row(pit), pit);
  return board;
}

Board Board::solitaire(int columns) {
  Board board(Shape::Rows, 1, 1, columns, Stores::Sown);
  for (const Place pit : board.pits_) board.give(0, pit);
  return board;
}

Board Board::torus(int seats, int rows, int columns) {
  return {Shape::Torus, seats, rows, columns, Stores::Kept};
}

void Board::give(Seat seat, Place pit) {
  owners_[pit] = seat;
  sides_[seat].insert(pit);
  paths_[seat].push_back(pit);
}

void Board::give_both(Place pit) {
  give(0, pit);
  give(1, turned(pit));
}

void Board::share_pits() {
  owners_.fill(nobody);
  for (Seat seat = 0; seat < seats_; ++seat) sides_[seat] = pits_;
}

bool Board::is_draw(SeatSet winners) const {
  SeatSet teams;
  for (Seat seat = 0; seat < seats_; ++seat) {
    if (winners.contains(seat)) teams.insert(team_of(seat));
  }
  return teams.size() > 1;
}

int Board::column_from_left(Place pit) const {
  return column(shape_ == Shape::Rows && owner(pit) == 1 ? turned(pit) : pit);
}

Place Board::facing(Place pit) const {
  if (shape_ == Shape::Ring) return this->pit(seat_after(row(pit)), columns_ - 1 - column(pit));
  const int across = rows_ - 1 - row(pit);
  const bool adjacent = across == row(pit) + 1 || across == row(pit) - 1;
  return adjacent ? this->pit(across, column(pit)) : nowhere;
}

Place Board::behind(Place pit) const {
  if (shape_ != Shape::Rows || rows_ != 4 || facing(pit) == nowhere) return nowhere;
  return row(pit) == 1 ? pit - columns_ : pit + columns_;
}

std::string Board::name(Place place) const {
  if (is_end(place)) return place == west_end ? "west" : "east";
  if (is_pit(place)) return {static_cast<char>('a' + column(place)), static_cast<char>('1' + row(place))};
  if (place == the_hand) return "hand";
  if (place >= reserve_of(0)) return "reserve" + std::to_string(place - reserve_of(0));
  return "store" + std::to_string(place - store_of(0));
}

std::optional<Place> Board::find_pit(std::string_view name) const {
  if (name.size() != 2) return std::nullopt;
  const int column = name[0] - 'a';
  const int row = name[1] - '1';
  if (column < 0 || column >= columns_ || row < 0 || row >= rows_) return std::nullopt;
  return pit(row, column);
}

}  // namespace mancala
