#include "record/fen.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <utility>
#include <vector>

#include "record/words.hpp"

namespace mancala::notation {
namespace {

constexpr int widest_row = 9;

std::string pit_name(int row, std::size_t column) {
  return {static_cast<char>('a' + column), static_cast<char>('1' + row)};
}

std::optional<int> take_side(std::string_view& text) {
  if (take(text, "s")) return 0;
  return take(text, "n") ? std::optional(1) : std::nullopt;
}

std::optional<Start> read_ogn_fen(std::string_view text) {
  constexpr int columns = 6;
  Numbers counts;
  while (const std::optional<int> count = take_number(text)) {
    counts.push_back(*count);
    if (!take(text, "-")) return std::nullopt;
  }
  const std::optional<int> turn = take_side(text);
  take_gap(text);
  if (counts.size() != (2 * columns) + 2 || !turn || !text.empty()) return std::nullopt;
  const auto stores = counts.end() - 2;
  return Start{
      .pits = {{counts.begin(), counts.begin() + columns}, {counts.rbegin() + 2, counts.rend() - columns}},
      .stores = {stores, counts.end()},
      .turn = *turn};
}

bool take_fen_row(std::string_view& text, int row, Start& start) {
  Numbers& pits = start.pits[row];
  do {
    if (take(text, "t")) {
      start.traps[pit_name(row, pits.size())] = 1 - row;
      pits.push_back(0);
    } else if (const std::optional<int> count = take_number(text); count && take(text, "s")) {
      pits.push_back(*count);
    } else if (count && *count <= widest_row) {
      pits.resize(pits.size() + *count);
    } else {
      return false;
    }
  } while (pits.size() <= widest_row && take(text, ","));
  return pits.size() <= widest_row;
}

std::optional<Start> read_pgn_fen(std::string_view text) {
  Start start{.pits = Grid(2)};
  if (!take_fen_row(text, 1, start) || !take(text, "/") || !take_fen_row(text, 0, start)) return std::nullopt;
  while (start.stores.size() < 2) {
    const std::optional<int> store = take_gap(text) ? take_number(text) : std::nullopt;
    if (!store) return std::nullopt;
    start.stores.push_back(*store);
  }
  take_gap(text);
  const std::optional<int> turn = take_side(text);
  if (!turn) return std::nullopt;
  start.turn = *turn;
  return start;
}

std::string fen_row(const Start& start, int row) {
  std::vector<std::string> items;
  int empty_pits = 0;
  for (std::size_t column = 0; column < start.pits[row].size(); ++column) {
    const int seeds = start.pits[row][column];
    if (seeds > 0 || start.traps.contains(pit_name(row, column))) {
      items.push_back(seeds > 0 ? fmt::format("{}S", seeds) : "t");
      empty_pits = 0;
    } else {
      if (empty_pits > 0) items.pop_back();
      items.push_back(std::to_string(++empty_pits));
    }
  }
  return fmt::format("{}", fmt::join(items, ","));
}

}  // namespace

std::optional<Start> read_fen(std::string_view text) {
  take_gap(text);
  const std::string lower = lower_case(text);
  return lower.find('/') == std::string::npos ? read_ogn_fen(lower) : read_pgn_fen(lower);
}

std::string ogn_fen(const Start& start) {
  const Numbers north(start.pits[1].rbegin(), start.pits[1].rend());
  return fmt::format("{}-{}-{}-{}", fmt::join(start.pits[0], "-"), fmt::join(north, "-"),
                     fmt::join(start.stores, "-"), start.turn == 0 ? 'S' : 'N');
}

std::string pgn_fen(const Start& start) {
  return fmt::format("{}/{} {} {} 1", fen_row(start, 1), fen_row(start, 0), fmt::join(start.stores, " "),
                     start.turn == 0 ? 'S' : 'N');
}

}  // namespace mancala::notation
