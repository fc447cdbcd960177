#include "record/words.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <cstdlib>
#include <initializer_list>
#include <memory>

#include "core/decoding.hpp"
#include "core/move.hpp"
#include "core/text.hpp"

namespace mancala::notation {
namespace {

bool has_at(std::string_view text, std::size_t at, char first, char last) {
  return at < text.size() && text[at] >= first && text[at] <= last;
}

bool take_any(std::string_view& text, std::initializer_list<std::string_view> words) {
  return std::ranges::any_of(words, [&](std::string_view word) { return take(text, word); });
}

bool take_space(std::string_view& text) {
  if (text.empty() || has_at(text, 0, '!', '~')) return false;
  if (take_any(text, {" ", "\t", "\f", "\v", undecoded})) return true;
  utf8proc_int32_t code = 0;
  const utf8proc_ssize_t size =
      utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &code);
  if (size <= 0) return false;
  const utf8proc_category_t category = utf8proc_category(code);
  if (category != UTF8PROC_CATEGORY_ZS && category != UTF8PROC_CATEGORY_ZL &&
      category != UTF8PROC_CATEGORY_ZP && category != UTF8PROC_CATEGORY_CF)
    return false;
  text.remove_prefix(size);
  return true;
}

void skip_spaces(std::string_view& text) {
  while (take_space(text)) continue;
}

/// A move's marks may stand apart from it, even on the next line.
void skip_spaces_and_breaks(std::string_view& text) {
  while (take_space(text) || take(text, "\n")) continue;
}

bool at_end_of_word(std::string_view text) {
  if (text.starts_with('.')) return !has_at(text, 1, '0', '9');
  return text.empty() || std::string_view("\n{([;*$").find(text.front()) != std::string_view::npos ||
         take_gap(text);
}

bool take_dash(std::string_view& text) {
  return take_any(text, {"-", "\u2010", "\u2011", "\u2012", "\u2013", "\u2014", "\u2212"});
}

/// `\"]` ends a tag whose writer did not escape a last backslash, if nothing but another tag follows.
bool ends_tag_with_backslash(std::string_view text) {
  if (!take(text, "\\\"]")) return false;
  skip_spaces(text);
  if (text.empty() || text.front() == '\n') return true;
  if (!take(text, "[")) return false;
  while (has_at(text, 0, 'A', 'Z') || has_at(text, 0, 'a', 'z') || has_at(text, 0, '0', '9'))
    text.remove_prefix(1);
  return take(text, " \"") && !text.starts_with(']');
}

bool take_choice_word(std::string_view& text) {
  std::size_t size = 0;
  while (has_at(text, size, 'a', 'z')) ++size;
  static const Board any_board = Board::of_rows(2, 1);
  if (size == 0 || !parse_move(any_board, text.substr(0, size))) return false;
  text.remove_prefix(size);
  return true;
}

/// Word processors turn straight quotes into curly ones.
bool take_quote(std::string_view& text) {
  return take_any(text, {"\"", "\u201C", "\u201D", "\u201E", "\u00AB", "\u00BB"});
}

/// The number between two signs, of which the second may be empty.
std::optional<int> take_count(std::string_view& text, std::string_view opening, std::string_view closing) {
  std::string_view rest = text;
  skip_spaces_and_breaks(rest);
  if (!take(rest, opening)) return std::nullopt;
  skip_spaces_and_breaks(rest);
  const std::optional<int> count = take_number(rest);
  if (!closing.empty()) skip_spaces(rest);
  if (!count || !take(rest, closing)) return std::nullopt;
  text = rest;
  return count;
}

bool take_trap_mark(std::string_view& text) {
  std::string_view rest = text;
  skip_spaces(rest);
  if (!take_any(rest, {"X", "x", "\u0425", "\u0445", "\u00D7"})) return false;
  text = rest;
  return true;
}

bool starts_with_pit(std::string_view text, std::size_t at) {
  return has_at(text, at, 'a', 'i') && has_at(text, at + 1, '1', '2');
}

/// Oware's moves may be run together, as in `FfBe`. The sides then alternate, which a word's letters do not.
bool runs_on(char letter, std::string_view rest) {
  return letter >= 'a' ? has_at(rest, 0, 'A', 'F') : has_at(rest, 0, 'a', 'f');
}

/// In half points, which compare as seeds do.
std::optional<int> take_score(std::string_view& text) {
  if (take_any(text, {"1/2", "\u00BD", "0.5", "0,5"})) return 1;
  const std::optional<int> whole = take_number(text);
  return whole ? std::optional(2 * *whole) : std::nullopt;
}

}  // namespace

bool take(std::string_view& text, std::string_view word) {
  if (!text.starts_with(word)) return false;
  text.remove_prefix(word.size());
  return true;
}

std::optional<int> take_number(std::string_view& text) {
  constexpr std::size_t most_digits = 6;
  int number = 0;
  std::size_t digits = 0;
  for (; has_at(text, digits, '0', '9'); ++digits) {
    if (digits == most_digits) return std::nullopt;
    number = (number * 10) + (text[digits] - '0');
  }
  text.remove_prefix(digits);
  return digits > 0 ? std::optional(number) : std::nullopt;
}

bool take_gap(std::string_view& text) {
  const std::size_t before = text.size();
  while (take_space(text) || take_any(text, {",", "|", "\"", ">", "`"})) continue;
  return text.size() < before;
}

bool take_sign(std::string_view& text) {
  const std::size_t before = text.size();
  while (take_dash(text) ||
         take_any(text, {"!", "?", "+", "=", "/", "\u00B1", "\u2213", "\u2A71", "\u2A72", "\u221E", "\u2248",
                         "\u25A1", "\u203C", "\u2047", "\u2048", "\u2049"}))
    continue;
  return text.size() < before;
}

std::string_view take_any_word(std::string_view& text, std::string_view ends) {
  const std::string_view word = text.substr(0, text.find_first_of(ends));
  text.remove_prefix(word.size());
  return word;
}

bool has_quote(std::string_view text) {
  for (; !text.empty(); text.remove_prefix(1)) {
    if (take_quote(text)) return true;
  }
  return false;
}

std::optional<Tag> take_tag(std::string_view& text) {
  std::string_view rest = text;
  if (!take(rest, "[")) return std::nullopt;
  skip_spaces(rest);
  Tag tag;
  while (has_at(rest, 0, 'A', 'Z') || has_at(rest, 0, 'a', 'z') || has_at(rest, 0, '0', '9') ||
         rest.starts_with('_')) {
    tag.name += rest.front();
    rest.remove_prefix(1);
  }
  skip_spaces(rest);
  if (tag.name.empty() || !take_quote(rest)) return std::nullopt;

  // Only a quote before the bracket ends the value, since people seldom escape their own.
  while (!rest.empty() && rest.front() != '\n') {
    if (std::string_view after = rest; take_quote(after)) {
      skip_spaces(after);
      if (take(after, "]")) {
        text = after;
        tag.value = on_one_line(tag.value);
        return tag;
      }
    }
    const bool is_escape = rest.starts_with("\\\"") || rest.starts_with("\\\\");
    if (is_escape && !ends_tag_with_backslash(rest)) rest.remove_prefix(1);
    tag.value += rest.front();
    rest.remove_prefix(1);
  }
  return std::nullopt;
}

std::optional<int> take_move_number(std::string_view& text) {
  std::string_view rest = text;
  const std::optional<int> number = take_number(rest);
  if (!number || !take_any(rest, {".", ")", "\u2026"})) return std::nullopt;
  std::string_view apart = rest;
  skip_spaces(apart);
  if (apart.starts_with("..") || apart.starts_with(". .") || apart.starts_with("\u2026")) rest = apart;
  while (take_any(rest, {".", " .", "\u2026"})) continue;
  text = rest;
  return number;
}

std::optional<WrittenMove> take_move(std::string_view& text) {
  WrittenMove move;
  std::string_view rest = text;
  if (starts_with_pit(text, 0) && starts_with_pit(text, 2)) {
    move.spelling = Spelling::Pits;
    rest.remove_prefix(4);
  } else if (has_at(text, 0, 'a', 'z') && has_at(text, 1, '1', '9')) {
    move.spelling = Spelling::Name;
    rest.remove_prefix(2);
    if (take(rest, ":") && !take_choice_word(rest)) return std::nullopt;
  } else if (has_at(text, 0, '1', '9') && has_at(text, 1, '1', '9')) {
    move.spelling = Spelling::Digits;
    rest.remove_prefix(2);
    move.makes_trap = take_trap_mark(rest);
    move.seeds = take_count(rest, "(", ")");
    move.makes_trap = move.makes_trap || take_trap_mark(rest);
  } else if (has_at(text, 0, 'A', 'F') || has_at(text, 0, 'a', 'f')) {
    rest.remove_prefix(1);
    move.seeds = take_count(rest, "+", "");
  } else {
    return std::nullopt;
  }
  move.text = text.substr(0, text.size() - rest.size());
  while (take_any(rest, {"!", "?", "#"})) continue;
  std::string_view after_sign = rest;
  // A number straight after a sign is a gain, unless the sign only joins two moves.
  const bool has_sign = take_dash(after_sign) || (take_sign(after_sign) && at_end_of_word(after_sign));
  if (!has_sign && !at_end_of_word(rest) &&
      (move.spelling != Spelling::Letter || !runs_on(text.front(), rest)))
    return std::nullopt;
  text = rest;
  return move;
}

std::optional<WrittenMove> take_choice(std::string_view& text) {
  std::string_view rest = text;
  if (!take_choice_word(rest) || !at_end_of_word(rest)) return std::nullopt;
  const WrittenMove move{.text = text.substr(0, text.size() - rest.size()), .spelling = Spelling::Name};
  text = rest;
  return move;
}

std::optional<WrittenResult> take_result(std::string_view& text, bool among_letters) {
  if (take(text, "*")) return WrittenResult();
  std::string_view rest = text;
  const std::optional<int> south = take_score(rest);
  if (!south) return std::nullopt;
  std::string_view between = rest;
  skip_spaces(rest);
  between.remove_suffix(rest.size());
  const bool has_dash = take_dash(rest) || take(rest, ":");
  if (!has_dash && between.find(undecoded) == std::string_view::npos) return std::nullopt;
  skip_spaces(rest);
  const std::optional<int> north = take_score(rest);
  constexpr int most_half_seeds = 2 * 162;
  if (!north || *south + *north > most_half_seeds) return std::nullopt;
  if (!has_dash && *south + *north != 2 && (!among_letters || *north == 0)) return std::nullopt;
  take(rest, ".");
  if (!at_end_of_word(rest) && !rest.starts_with(')') && !rest.starts_with('}')) return std::nullopt;
  text = rest;
  return WrittenResult(*south, *north);
}

std::string lower_case(std::string_view text) {
  std::string lower(text);
  for (char& letter : lower) {
    if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
  }
  return lower;
}

std::string folded(std::string_view text) {
  if (std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; })) return lower_case(text);
  constexpr auto options = static_cast<utf8proc_option_t>(
      UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD | UTF8PROC_STRIPMARK | UTF8PROC_IGNORE);
  utf8proc_uint8_t* bytes = nullptr;
  const utf8proc_ssize_t size =
      utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &bytes, options);
  const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> owner(bytes, std::free);
  return size < 0 ? std::string(text) : std::string(reinterpret_cast<const char*>(bytes), size);
}

}  // namespace mancala::notation
