#pragma once

#include <cstddef>
#include <string>
#include <vector>

namespace mancala::notation {

/// The words on lines of under 80 characters, each with its line break.
inline std::string wrapped(const std::vector<std::string>& words) {
  constexpr std::size_t widest = 79;
  std::string text;
  std::size_t line_start = 0;
  for (const std::string& word : words) {
    const bool fits = text.size() - line_start + 1 + word.size() <= widest;
    if (!text.empty()) text += fits ? ' ' : '\n';
    if (!fits) line_start = text.size();
    text += word;
  }
  return text + '\n';
}

}  // namespace mancala::notation
