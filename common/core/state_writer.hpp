#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/board.hpp"

namespace mancala {

/// Writes one JSON object straight to bytes. Keys and words are ours, so nothing is escaped.
class StateWriter {
 public:
  using Marks = std::vector<std::pair<Place, std::string_view>>;

  StateWriter(std::string& out, const Board& board) : out_(out), board_(board) { out_ += '{'; }
  void close() { out_ += '}'; }

  /// Starts a member whose value the caller writes.
  std::string& key(std::string_view name);

  template <class Value>
  void member(std::string_view name, const Value& content) {
    key(name);
    value(content);
  }
  /// `null` for `nowhere`.
  void place(std::string_view name, Place place);
  void seats(std::string_view name, SeatSet seats);
  /// An object from pit to key; left out if there are none.
  void marks(const Marks& marks);

  /// `item(i)` for each `i` below `count`.
  template <class Item>
  void list(std::string_view name, int count, Item item) {
    key(name);
    array(count, [&](int index) { value(item(index)); });
  }

  /// `cell(pit)` for each pit, row by row.
  template <class Cell>
  void grid(std::string_view name, Cell cell) {
    key(name);
    array(board_.rows(), [&](int row) {
      array(board_.columns(), [&](int column) { value(cell(board_.pit(row, column))); });
    });
  }
  /// 1 for the pits in the set, and 0 for the others.
  void grid(std::string_view name, const PitSet& pits) {
    grid(name, [&](Place pit) { return pits.contains(pit) ? 1 : 0; });
  }

 private:
  /// A negative number stands for `null`: it can only be `nobody`.
  void value(int number);
  void value(bool flag) { out_ += flag ? "true" : "false"; }
  void value(const char* word) { value(std::string_view(word)); }
  void value(std::string_view word);

  template <class WriteItem>
  void array(int count, WriteItem write_item) {
    out_ += '[';
    for (int index = 0; index < count; ++index) {
      if (index > 0) out_ += ',';
      write_item(index);
    }
    out_ += ']';
  }

  std::string& out_;
  const Board& board_;
};

}  // namespace mancala
