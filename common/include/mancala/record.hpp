#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "mancala/catalogue.hpp"
#include "mancala/error.hpp"

namespace mancala {

/// A position to play from instead of the game's own opening, at the start of a turn.
struct Start {
  Grid pits;
  Numbers stores;  ///< Empty for no seeds in any.
  int turn = 0;
  std::map<std::string, int> traps;  ///< From pit to owning seat.

  bool operator==(const Start&) const = default;
};

/// All that it takes to play a game again.
struct Record {
  std::string game;
  Options options;
  std::vector<std::string> moves;
  std::optional<int> revision;  ///< Of the game's rules; the latest if absent.
  std::optional<Start> start;

  bool operator==(const Record&) const = default;
};

/// Reads a record's JSON. Checks its form only; `Match::from` checks the rest.
Expected<Record> parse_record(std::string_view json);

/// One line of JSON, which `parse_record` reads back.
std::string record_json(const Record& record);

}  // namespace mancala
