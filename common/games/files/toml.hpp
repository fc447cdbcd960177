#pragma once

// toml++ asserts on some malformed input that it would go on to refuse, and under NDEBUG it assumes
// what it would have asserted. It also recurses once for each level of nesting.
#define TOML_ASSERT(condition) static_cast<void>(0)
#define TOML_MAX_NESTED_VALUES 16
#pragma push_macro("NDEBUG")
#undef NDEBUG
#include <toml++/toml.h>
#pragma pop_macro("NDEBUG")

#include <string>
#include <string_view>
#include <vector>

#include "games/files/game_file.hpp"

namespace mancala::files {

/// A key of a table, with its value.
struct Entry {
  std::string key;  ///< Folded.
  const toml::node* value;
  int line;

  [[noreturn]] void refuse(std::string_view because) const;

  std::string text(int most_characters) const;
  /// A folded text.
  std::string word() const;
  int number(int min, int max) const;
  /// A folded text, a number, `true` or `false`, a list of numbers, or rows of them.
  OptionValue option_value() const;
  /// In the order of the file.
  std::vector<Entry> entries() const;
  /// Each has this entry's key.
  std::vector<Entry> items() const;
};

toml::table parse_toml(std::string_view bytes);

/// A sentence that offers the nearest of `known`, after a space; empty if none is near.
std::string did_you_mean(std::string_view word, const std::vector<std::string>& known);

}  // namespace mancala::files
