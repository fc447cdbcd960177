#include "games/files/toml.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <limits>
#include <numeric>
#include <set>

#include "core/decoding.hpp"
#include "core/text.hpp"

namespace mancala::files {
namespace {

int line_at(std::string_view text, std::size_t offset) {
  return 1 + static_cast<int>(std::ranges::count(text.substr(0, offset), '\n'));
}

std::size_t edit_distance(std::string_view one, std::string_view other) {
  std::vector<std::size_t> row(other.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : one) {
    std::size_t diagonal = row[0]++;
    for (std::size_t index = 1; index < row.size(); ++index) {
      const std::size_t replaced = diagonal + (letter == other[index - 1] ? 0 : 1);
      diagonal = std::exchange(row[index], std::min({replaced, row[index] + 1, row[index - 1] + 1}));
    }
  }
  return row.back();
}

}  // namespace

std::string read_text(std::string_view bytes) {
  if (bytes.size() > most_file_bytes)
    throw Mistake(1, fmt::format("The file is larger than {} KB.", most_file_bytes / 1024));
  auto decoded = decode_text(bytes, "");
  if (!decoded || decoded->had_nuls) throw Mistake(1, "The file is not plain text. Save it as UTF-8.");
  if (const std::size_t bad = decoded->text.find(undecoded); bad != std::string::npos)
    throw Mistake(line_at(decoded->text, bad), "This line is not in UTF-8. Save the file as UTF-8.");
  return std::move(decoded->text);
}

toml::table parse_toml(std::string_view bytes) {
  // toml++ does not limit how deep dotted keys go, and a deep enough table overflows the stack.
  constexpr int most_dots = 1000;
  const std::string text = read_text(bytes);
  if (std::ranges::count(text, '.') > most_dots)
    throw Mistake(1, fmt::format("The file has more than {} full stops.", most_dots));
  try {
    return toml::parse(text);
  } catch (const toml::parse_error& error) {
    throw Mistake(
        static_cast<int>(error.source().begin.line),
        fmt::format(R"(This is not TOML, whose lines are like seeds = 4 and name = "Our game". {}.)",
                    on_one_line(error.description())));
  }
}

std::string fold(std::string_view word) {
  std::string folded(word);
  for (char& letter : folded) {
    if (letter == '_' || letter == ' ') letter = '-';
    if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
  }
  return folded;
}

std::string did_you_mean(std::string_view word, const std::vector<std::string>& known) {
  constexpr std::size_t longest_word = 40;
  constexpr std::size_t most_slips = 2;
  const auto distance = [&](const std::string& other) {
    return edit_distance(word.substr(0, longest_word), other);
  };
  const auto nearest = std::ranges::min_element(known, {}, distance);
  return nearest == known.end() || distance(*nearest) > most_slips
             ? ""
             : fmt::format(" Did you mean {}?", quote(*nearest));
}

void Entry::refuse(std::string_view because) const {
  throw Mistake(line, fmt::format("{} {}", quote(key), because));
}

std::string Entry::text(int most_characters) const {
  const auto given = value->value_exact<std::string>();
  const auto length = given ? plain_text_length(*given) : std::nullopt;
  if (!length || *length > most_characters || is_blank(*given) || overrides_direction(*given))
    refuse(fmt::format("takes one line of text in quotes, of 1 to {} characters.", most_characters));
  return *given;
}

std::string Entry::word() const {
  constexpr int longest_word = 40;
  return fold(text(longest_word));
}

int Entry::number(int min, int max) const {
  const auto given = value->value_exact<std::int64_t>();
  if (!given || *given < min || *given > max)
    refuse(fmt::format("takes a whole number from {} to {}, without quotes.", min, max));
  return static_cast<int>(*given);
}

OptionValue Entry::option_value() const {
  constexpr int largest = 1'000'000;
  const auto numbers_in = [](const Entry& list) {
    Numbers numbers;
    for (const Entry& item : list.items()) {
      if (!item.value->is_integer()) item.refuse("has something in its list that is not a whole number.");
      numbers.push_back(item.number(-largest, largest));
    }
    return numbers;
  };
  if (const auto flag = value->value_exact<bool>()) return *flag;
  if (value->is_integer()) return number(-largest, largest);
  if (value->is_string()) return word();
  if (!value->is_array()) refuse("takes a word in quotes, a whole number, true or false, or a list.");
  const std::vector<Entry> rows = items();
  if (rows.empty() || !rows.front().value->is_array()) return numbers_in(*this);
  Grid grid;
  for (const Entry& row : rows) grid.push_back(numbers_in(row));
  return grid;
}

std::vector<Entry> Entry::entries() const {
  const toml::table* table = value->as_table();
  if (table == nullptr) refuse("must be a table, with keys under it.");
  std::vector<std::pair<toml::source_position, Entry>> placed;
  for (const auto& [name, node] : *table)
    placed.emplace_back(name.source().begin,
                        Entry{fold(name.str()), &node, static_cast<int>(name.source().begin.line)});
  std::ranges::sort(placed, [](const auto& one, const auto& other) { return one.first < other.first; });

  std::vector<Entry> all;
  std::set<std::string> seen;
  for (auto& [place, entry] : placed) {
    if (!seen.insert(entry.key).second) entry.refuse("is given twice.");
    all.push_back(std::move(entry));
  }
  return all;
}

std::vector<Entry> Entry::items() const {
  const toml::array* list = value->as_array();
  if (list == nullptr) refuse("takes a list in square brackets.");
  std::vector<Entry> all;
  for (const toml::node& node : *list)
    all.push_back({key, &node, static_cast<int>(node.source().begin.line)});
  return all;
}

}  // namespace mancala::files
