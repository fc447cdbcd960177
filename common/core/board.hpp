#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/place.hpp"
#include "mancala/catalogue.hpp"

namespace mancala {

enum class Shape { Rows, Ring, Torus };

enum class Stores {
  Sown,  ///< Each lies on its owner's sowing path, after the last pit of its side.
  Kept,  ///< They only hold captures.
  None,  ///< No seed leaves the board.
};

/// What does not change during a game: the grid, and whose side each pit is on.
class Board {
 public:
  /// Two seats facing each other across 2, 3 or 4 rows. Three rows need an even number of columns.
  static Board of_rows(int rows, int columns, Stores stores = Stores::Kept);
  /// Two columns, with a seat at each end.
  static Board upright(int rows, Stores stores);
  /// One row a seat, joined into a ring.
  static Board ring(int seats, int columns, Stores stores);
  static Board solitaire(int columns);
  static Board torus(int seats, int rows, int columns);

  Shape shape() const { return shape_; }
  Stores stores() const { return stores_; }
  int seats() const { return seats_; }
  int rows() const { return rows_; }
  int columns() const { return columns_; }
  int pit_count() const { return rows_ * columns_; }

  Place pit(int row, int column) const { return (row * columns_) + column; }
  int row(Place pit) const { return pit / columns_; }
  int column(Place pit) const { return pit % columns_; }

  const PitSet& pits() const { return pits_; }
  const PitSet& side(Seat seat) const { return sides_[seat]; }
  /// A side's pits going anticlockwise from its owner's near left.
  const std::vector<Place>& path(Seat seat) const { return paths_[seat]; }
  /// `nobody` for a pit of the torus, and for anything but a pit.
  Seat owner(Place place) const { return owners_[place]; }
  Seat seat_after(Seat seat) const { return seat + 1 == seats_ ? 0 : seat + 1; }

  /// Even seats against odd ones.
  void form_teams() { has_teams_ = true; }
  bool has_teams() const { return has_teams_; }
  /// Without teams, each seat is a team of one.
  int team_of(Seat seat) const { return has_teams_ ? seat % 2 : seat; }
  bool are_allies(Seat one, Seat other) const { return team_of(one) == team_of(other); }
  /// Are the winners of more than one team?
  bool is_draw(SeatSet winners) const;

  /// The pit's column, counted from its owner's left.
  int column_from_left(Place pit) const;
  /// The other side's pit across from this one; `nowhere` for an outer row, and on three rows.
  Place facing(Place pit) const;
  /// The outer pit behind an inner one; `nowhere` unless there are four rows.
  Place behind(Place pit) const;
  /// Where a pit goes when the board is turned half round.
  Place turned(Place pit) const { return pit_count() - 1 - pit; }

  std::string name(Place place) const;
  std::optional<Place> find_pit(std::string_view name) const;

  /// Puts each store at its owner's left, and so before the first pit of its side.
  void move_stores_left() { stores_are_left_ = true; }
  bool stores_are_left() const { return stores_are_left_; }
  /// Joins two rows into a ring through `west_end` and `east_end`.
  void add_ends() { has_ends_ = true; }
  bool has_ends() const { return has_ends_; }
  bool is_end(Place place) const { return has_ends_ && (place == west_end || place == east_end); }
  /// Makes the pits nobody's, and every seat's to play.
  void share_pits();

  void set_terms(Terms terms) { terms_ = std::move(terms); }
  const Terms& terms() const { return terms_; }

  /// Points a pit out to players for the whole game. `key` must be a literal.
  void mark(Place pit, std::string_view key) { marks_.emplace_back(pit, key); }
  const std::vector<std::pair<Place, std::string_view>>& marks() const { return marks_; }

 private:
  Board(Shape shape, int seats, int rows, int columns, Stores stores);
  void give(Seat seat, Place pit);
  /// Gives seat 0 the pit, and seat 1 its counterpart.
  void give_both(Place pit);

  Shape shape_;
  Stores stores_;
  int seats_;
  int rows_;
  int columns_;
  bool has_teams_ = false;
  bool stores_are_left_ = false;
  bool has_ends_ = false;
  PitSet pits_;
  std::array<PitSet, max_seats> sides_;
  std::array<std::vector<Place>, max_seats> paths_;
  std::array<Seat, place_count> owners_{};
  std::vector<std::pair<Place, std::string_view>> marks_;
  Terms terms_;
};

}  // namespace mancala
