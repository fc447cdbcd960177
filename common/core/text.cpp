#include "core/text.hpp"

#include <cstddef>

namespace mancala {
namespace {

struct Character {
  char32_t code;
  std::size_t bytes;
};

constexpr Character invalid_character = {0, 1};

Character first_character(std::string_view text) {
  const auto lead = static_cast<unsigned char>(text.front());
  if (lead < 0x80) return {lead, 1};
  if (lead < 0xc2 || lead > 0xf4) return invalid_character;
  const std::size_t bytes = lead < 0xe0 ? 2 : (lead < 0xf0 ? 3 : 4);
  if (text.size() < bytes) return invalid_character;
  char32_t code = lead & (0x7fU >> bytes);
  for (const char next : text.substr(1, bytes - 1)) {
    if ((next & 0xc0) != 0x80) return invalid_character;
    code = code << 6 | (next & 0x3f);
  }
  const bool overlong = (bytes == 3 && code < 0x800) || (bytes == 4 && code < 0x10000);
  const bool surrogate = code >= 0xd800 && code <= 0xdfff;
  return overlong || surrogate || code > 0x10ffff ? invalid_character : Character{code, bytes};
}

bool breaks_a_line_or_controls(char32_t code) {
  return code < 0x20 || (code >= 0x7f && code <= 0x9f) || code == 0x2028 || code == 0x2029;
}

}  // namespace

std::string quote(std::string_view text) {
  constexpr int most_characters = 40;
  std::string quoted = "\"";
  for (int count = 0; count < most_characters && !text.empty(); ++count) {
    const Character character = first_character(text);
    if (character.code == '"' || character.code == '\\') quoted += '\\';
    quoted += breaks_a_line_or_controls(character.code) ? "\uFFFD" : text.substr(0, character.bytes);
    text.remove_prefix(character.bytes);
  }
  return quoted + (text.empty() ? "\"" : "...\"");
}

std::optional<int> plain_text_length(std::string_view text) {
  int length = 0;
  for (; !text.empty(); ++length) {
    const Character character = first_character(text);
    if (breaks_a_line_or_controls(character.code)) return std::nullopt;
    text.remove_prefix(character.bytes);
  }
  return length;
}

bool is_utf8(std::string_view text) {
  while (!text.empty()) {
    const Character character = first_character(text);
    if (character.code == 0 && text.front() != '\0') return false;
    text.remove_prefix(character.bytes);
  }
  return true;
}

std::string join(const std::vector<std::string>& items, std::string_view conjunction) {
  std::string joined;
  for (std::size_t index = 0; index < items.size(); ++index) {
    if (index > 0) joined += index + 1 < items.size() ? ", " : " " + std::string(conjunction) + " ";
    joined += items[index];
  }
  return joined;
}

}  // namespace mancala
