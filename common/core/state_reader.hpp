#pragma once

#include <map>
#include <string>

#include "core/board.hpp"

namespace mancala {

/// Reads a game's own keys back from a state. It never fails: what is absent or malformed reads as the
/// fallback, and the caller then compares the position's description with what was given.
class StateReader {
 public:
  /// From key to JSON. It must outlive the reader.
  explicit StateReader(const std::map<std::string, std::string>& members) : members_(members) {}

  /// Counts run from 0 to 255, and `true` is 1.
  int count(const std::string& key, int fallback) const;
  int count(const std::string& key, int index, int fallback) const;
  int count(const std::string& key, const Board& board, Place pit, int fallback) const;
  /// Those that are 1 in a grid.
  PitSet pits(const std::string& key, const Board& board) const;

 private:
  int count_at(const std::string& key, const std::string& pointer, int fallback) const;

  const std::map<std::string, std::string>& members_;
};

}  // namespace mancala
