#include "core/state_writer.hpp"

#include <array>
#include <charconv>

#include "core/fixed_list.hpp"

namespace mancala {

std::string& StateWriter::key(std::string_view name) {
  if (out_.back() != '{') out_ += ',';
  value(name);
  return out_ += ':';
}

void StateWriter::place(std::string_view name, Place place) {
  if (place == nowhere) {
    key(name) += "null";
  } else {
    member(name, board_.name(place));
  }
}

void StateWriter::seats(std::string_view name, SeatSet seats) {
  FixedList<Seat, max_seats> members;
  for (Seat seat = 0; seat < board_.seats(); ++seat) {
    if (seats.contains(seat)) members.push_back(seat);
  }
  list(name, members.size(), [&](int index) { return members[index]; });
}

void StateWriter::marks(const Marks& marks) {
  if (marks.empty()) return;
  StateWriter object(key("marks"), board_);
  for (const auto& [pit, mark] : marks) object.member(board_.name(pit), mark);
  object.close();
}

void StateWriter::value(int number) {
  if (number < 0) {
    out_ += "null";
  } else if (number < 10) {
    out_ += static_cast<char>('0' + number);
  } else {
    std::array<char, 10> digits{};
    const auto written = std::to_chars(digits.data(), digits.data() + digits.size(), number);
    out_.append(digits.data(), written.ptr - digits.data());
  }
}

void StateWriter::value(std::string_view word) {
  out_ += '"';
  out_ += word;
  out_ += '"';
}

}  // namespace mancala
