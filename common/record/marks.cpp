#include "record/marks.hpp"

#include <fmt/format.h>

namespace mancala::notation {

Marks play_marking(Line& line, Move move) {
  const Position before = line.position();
  const Place store = store_of(before.turn);
  Events events;
  line.play(move, &events);

  Marks marks{
      .lifted = move.pit(), .total = line.position()[store], .gain = line.position()[store] - before[store]};
  for (const Event& item : events) {
    if (const auto* lap = std::get_if<event::Lap>(&item)) marks.reached = lap->path.back();
    marks.makes_trap |= std::holds_alternative<event::Trap>(item);
    const auto* transfer = std::get_if<event::Transfer>(&item);
    if (transfer == nullptr || transfer->to != store) continue;
    if (transfer->kind == event::Transfer::Kind::Gather) {
      marks.total -= transfer->seeds;
    } else {
      marks.captures |= !line.position().is_trap(transfer->from);
    }
  }
  return marks;
}

std::string in_letters(const Board& board, const Marks& marks) {
  const auto letter =
      static_cast<char>((board.owner(marks.lifted) == 0 ? 'A' : 'a') + board.column_from_left(marks.lifted));
  return marks.gain > 0 ? fmt::format("{}+{}", letter, marks.gain) : std::string(1, letter);
}

std::string in_digits(const Board& board, const Marks& marks) {
  const std::string digits =
      fmt::format("{}{}", pit_number(board, marks.lifted), pit_number(board, marks.reached));
  if (marks.makes_trap) return digits + "X";
  return marks.captures ? fmt::format("{}({})", digits, marks.total) : digits;
}

}  // namespace mancala::notation
