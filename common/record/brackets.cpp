#include "record/brackets.hpp"

#include <algorithm>
#include <cstddef>

#include "record/json.hpp"
#include "record/shapes.hpp"
#include "record/words.hpp"

namespace mancala::notation {
namespace {

bool at_end_of_game(std::string_view text) {
  return text.empty() || (text.front() == '\n' && starts_with_tag(text.substr(1)));
}

}  // namespace

Bracket take_comment(std::string_view& text) {
  for (; !take(text, "}"); text.remove_prefix(1)) {
    if (at_end_of_game(text)) return Bracket::LeftOpen;
  }
  return Bracket::Closed;
}

Bracket take_variation(std::string_view& text) {
  int depth = 0;
  do {
    if (at_end_of_game(text)) return Bracket::LeftOpen;
    if (text.front() == '{') {
      take_comment(text);
      continue;
    }
    if (text.front() == ')') --depth;
    if (text.front() == '(' && ++depth > max_json_depth) return Bracket::TooDeep;
    text.remove_prefix(1);
  } while (depth > 0);
  return Bracket::Closed;
}

Bracket take_json_object(std::string_view& text) {
  int depth = 0;
  bool in_string = false;
  std::size_t size = 0;
  for (; size < text.size() && (size == 0 || depth > 0); ++size) {
    const char next = text[size];
    if (next == '\n' && text.substr(size + 1).starts_with("{\"")) break;
    if (in_string && next == '\\') ++size;
    if (next == '"' || next == '\n') in_string = next == '"' && !in_string;
    if (in_string) continue;
    if (next == '}' || next == ']') --depth;
    if ((next == '{' || next == '[') && ++depth > max_json_depth) return Bracket::TooDeep;
  }
  text.remove_prefix(std::min(size, text.size()));
  return depth == 0 ? Bracket::Closed : Bracket::LeftOpen;
}

}  // namespace mancala::notation
