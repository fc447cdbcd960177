#include "core/text.hpp"

#include <utf8proc.h>

#include <cstddef>

namespace mancala {
namespace {

constexpr std::string_view replacement_text = "\uFFFD";

struct Character {
  utf8proc_int32_t code;  ///< Negative for a byte that is not UTF-8.
  std::string_view bytes;

  bool is_valid() const { return code >= 0; }
  /// Valid, and neither a control character nor a line break.
  bool is_plain() const {
    const utf8proc_category_t category = utf8proc_category(code);
    return is_valid() && category != UTF8PROC_CATEGORY_CC && category != UTF8PROC_CATEGORY_ZL &&
           category != UTF8PROC_CATEGORY_ZP;
  }
};

/// The text must not be empty.
Character take_character(std::string_view& text) {
  utf8proc_int32_t code = -1;
  const utf8proc_ssize_t size =
      utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &code);
  const Character character =
      size > 0 ? Character{code, text.substr(0, size)} : Character{-1, text.substr(0, 1)};
  text.remove_prefix(character.bytes.size());
  return character;
}

}  // namespace

std::string quote(std::string_view text) {
  constexpr int most_characters = 40;
  std::string quoted = "\"";
  for (int count = 0; count < most_characters && !text.empty(); ++count) {
    const Character character = take_character(text);
    if (character.code == '"' || character.code == '\\') quoted += '\\';
    quoted += character.is_plain() ? character.bytes : replacement_text;
  }
  return quoted + (text.empty() ? "\"" : "...\"");
}

bool is_blank(std::string_view text) {
  constexpr utf8proc_int32_t blank_braille_cell = 0x2800;
  while (!text.empty()) {
    const Character character = take_character(text);
    const utf8proc_property_t& kind = *utf8proc_get_property(character.code);
    const bool shows_nothing = kind.ignorable != 0 || kind.category == UTF8PROC_CATEGORY_ZS ||
                               kind.category == UTF8PROC_CATEGORY_CF || character.code == blank_braille_cell;
    if (character.is_plain() && !shows_nothing) return false;
  }
  return true;
}

bool overrides_direction(std::string_view text) {
  while (!text.empty()) {
    const auto code = take_character(text).code;
    if ((code >= 0x202A && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069)) return true;
  }
  return false;
}

std::string on_one_line(std::string_view text) {
  std::string line;
  while (!text.empty()) {
    const Character character = take_character(text);
    if (character.is_plain()) {
      line += character.bytes;
    } else {
      line += character.is_valid() ? " " : replacement_text;
    }
  }
  return line;
}

int character_count(std::string_view text) {
  int count = 0;
  for (; !text.empty(); ++count) take_character(text);
  return count;
}

std::optional<int> plain_text_length(std::string_view text) {
  int length = 0;
  for (; !text.empty(); ++length) {
    if (!take_character(text).is_plain()) return std::nullopt;
  }
  return length;
}

bool is_utf8(std::string_view text) {
  while (!text.empty()) {
    if (!take_character(text).is_valid()) return false;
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
