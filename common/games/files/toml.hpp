#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "games/files/game_file.hpp"
#include "games/files/toml_library.hpp"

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
