#include "record/shapes.hpp"

#include <algorithm>

#include "record/words.hpp"

namespace mancala::notation {
namespace {

/// `2. 76` further along a line shows it to be moves, even if its first ones are mistyped.
bool has_second_move_number(std::string_view line) {
  constexpr std::size_t farthest = 40;
  line = line.substr(0, farthest);
  const std::size_t at = first_line(line).find(" 2.");
  if (at == std::string_view::npos) return false;
  line = after_any(line.substr(at + 3), " ");
  return take_move(line).has_value();
}

/// A table's first number has no dot.
bool take_first_row_number(std::string_view& line) {
  std::string_view rest = line;
  if (!take(rest, "1") || (!take_gap(rest) && !take(rest, ";"))) return false;
  line = rest;
  return true;
}

/// A title may quote the opening of the game below it.
bool is_title_of_next_game(std::string_view moves) {
  if (has_second_move_number(moves)) return false;
  constexpr std::size_t farthest = 1000;
  std::string_view next = moves.substr(0, farthest);
  next = after_any(next.substr(first_line(next).size()), " \t\n");
  return starts_with_tag(next) || (starts_with_moves(next) && take_move_number(next) == 1);
}

/// In a sentence, one move after a number proves little, as in "Table 1. 12 boards".
bool starts_with_sure_moves(std::string_view text, int next_number) {
  std::string_view rest = text;
  const std::optional<int> number = take_move_number(rest);
  if (number != 1 && number != next_number && number != next_number - 1) return false;
  take_gap(rest);
  const std::optional<WrittenMove> first = take_move(rest);
  if (!first) return false;
  take_gap(rest);
  const bool stands_alone =
      (rest.empty() || rest.front() == '\n') && (first->spelling != Spelling::Letter || next_number > 1);
  if (!stands_alone && !take_move(rest) && !has_second_move_number(text)) return false;
  return number != 1 || !is_title_of_next_game(text);
}

}  // namespace

std::string_view after_any(std::string_view text, std::string_view characters) {
  return text.substr(std::min(text.find_first_not_of(characters), text.size()));
}

std::string_view first_line(std::string_view text) {
  return text.substr(0, text.find('\n'));
}

bool is_blank(std::string_view text) {
  return after_any(text, " \t\n").empty();
}

bool starts_with_tag(std::string_view text) {
  take_gap(text);
  return take_tag(text).has_value();
}

bool starts_with_json(std::string_view text) {
  constexpr std::size_t longest_opening = 200;
  text = text.substr(0, longest_opening);
  if (!take(text, "{")) return false;
  text = after_any(text, " \t\n");
  if (!take(text, "\"")) return false;
  const std::size_t end = text.find('"');
  return end != std::string_view::npos && after_any(text.substr(end + 1), " \t\n").starts_with(':');
}

bool starts_with_moves(std::string_view line) {
  const std::optional<int> number = take_move_number(line);
  if (number == 1 && has_second_move_number(line)) return true;
  const bool is_numbered = number || take_first_row_number(line);
  while (take_gap(line) || (is_numbered && take(line, ";"))) continue;
  const std::optional<WrittenMove> first = take_move(line);
  if (!first) return false;
  if (first->spelling == Spelling::Pits || (is_numbered && first->spelling == Spelling::Digits)) return true;
  take_gap(line);
  if (!is_numbered && first->spelling == Spelling::Name) return take_move(line).has_value();
  if (is_numbered && (line.starts_with('(') || line == "." || line.starts_with(".\n") || take_sign(line)))
    return true;
  return line.empty() || std::string_view("\n{;$").find(line.front()) != std::string_view::npos ||
         take_result(line) || take_move_number(line) || take_move(line);
}

bool ends_with_move(std::string_view line) {
  line = line.substr(0, line.find_last_not_of(" \t,") + 1);
  line.remove_prefix(line.find_last_of(" \t,") + 1);
  return take_move(line) && line.empty();
}

bool is_all_movetext(std::string_view line) {
  while (take_gap(line) || take(line, ";") || take_result(line) || take_move_number(line) ||
         take_move(line) || take_number(line) || take_sign(line) || take(line, "."))
    continue;
  return line.empty();
}

std::optional<std::size_t> lead_in_size(std::string_view text, int next_number) {
  constexpr std::size_t longest = 500;
  const std::size_t end = first_line(text.substr(0, longest)).size();
  for (std::size_t at = 1; at < end; ++at) {
    const char before = text[at - 1];
    if ((before >= '0' && before <= '9') || before == '.' || before == '/') continue;
    if (starts_with_json(text.substr(at)) || starts_with_sure_moves(text.substr(at), next_number)) return at;
  }
  return std::nullopt;
}

}  // namespace mancala::notation
