#pragma once

#include <ranges>
#include <string_view>
#include <utility>
#include <vector>

#include "core/board.hpp"
#include "core/json_writer.hpp"

namespace mancala {

/// Writes the members of an object that speaks of a board's pits and seats.
class StateWriter {
 public:
  using Marks = std::vector<std::pair<Place, std::string_view>>;

  StateWriter(JsonWriter& json, const Board& board) : json_(json), board_(board) {}

  void member(std::string_view name, const auto& content) {
    json_.key(name);
    value(content);
  }
  /// `write_members()` writes what is in it, through this writer.
  void object(std::string_view name, const auto& write_members) { json_.key(name).object(write_members); }
  /// `null` for `nowhere`.
  void place(std::string_view name, Place place);
  void seats(std::string_view name, SeatSet seats);
  /// An object from pit to key; left out if there are none.
  void marks(const Marks& marks);

  /// `item(i)` for each `i` below `count`.
  template <class Item>
  void list(std::string_view name, int count, Item item) {
    json_.key(name).array(std::views::iota(0, count), [&](int index) { value(item(index)); });
  }

  /// `cell(pit)` for each pit, row by row.
  template <class Cell>
  void grid(std::string_view name, Cell cell) {
    json_.key(name).array(std::views::iota(0, board_.rows()), [&](int row) {
      json_.array(std::views::iota(0, board_.columns()),
                  [&](int column) { value(cell(board_.pit(row, column))); });
    });
  }
  /// 1 for the pits in the set, and 0 for the others.
  void grid(std::string_view name, const PitSet& pits) {
    grid(name, [&](Place pit) { return pits.contains(pit) ? 1 : 0; });
  }

 private:
  /// A negative number stands for `null`: it can only be `nobody`.
  void value(int number);
  void value(const auto& content) { json_.value(content); }

  JsonWriter& json_;
  const Board& board_;
};

}  // namespace mancala
