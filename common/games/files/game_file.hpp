#pragma once

#include <cstddef>
#include <map>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "mancala/catalogue.hpp"

/// A game's TOML file. docs/game-files.md is the reference.
namespace mancala::files {

inline constexpr std::size_t most_file_bytes = std::size_t{64} * 1024;

/// Thrown by what reads a file, and caught where the file's name is known.
class Mistake : public std::runtime_error {
 public:
  /// The cause is a sentence.
  Mistake(int line, const std::string& cause) : std::runtime_error(cause), line_(line) {}
  int line() const { return line_; }

 private:
  int line_;
};

struct FileOption {
  OptionSpec spec;
  /// The rules that each value changes. With none at all, the option sets the rule of its own name.
  std::vector<std::pair<OptionValue, Options>> changes;
};

/// What a file says, before anything is inherited. Each value has been checked alone.
struct GameFile {
  GameInfo info;
  std::string extends;
  std::string code;
  Options rules;
  std::vector<FileOption> options;
  /// The rules that were different up to each earlier revision.
  std::map<int, Options> revisions;
  /// Of each key that it has, such as `rules.seeds`.
  std::map<std::string, int, std::less<>> lines;

  bool has(std::string_view key) const { return lines.contains(key); }
  int line_of(std::string_view key) const {
    const auto found = lines.find(key);
    return found == lines.end() ? 1 : found->second;
  }
};

/// UTF-8, or whatever its byte order mark says.
std::string read_text(std::string_view bytes);
GameFile read_game_file(std::string_view bytes);
Phrases read_phrases(std::string_view bytes);

/// `rules` has no `name`.
std::string write_game_file(const std::string& id, const std::string& name, const Options& rules);

/// In lower case, with hyphens for spaces and underscores.
std::string fold(std::string_view word);

/// Lower-case letters, digits and hyphens, and fit for a URL.
bool is_game_id(std::string_view text);
/// Empty, or why not, as a sentence.
std::string check_terms(const Terms& terms);

}  // namespace mancala::files
