#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "mancala/catalogue.hpp"
#include "mancala/error.hpp"

namespace mancala {

/// All that it takes to play a game again.
struct Record {
  std::string game;
  Options options;
  std::vector<std::string> moves;
  std::optional<int> revision;  ///< Of the game's rules; the latest if absent.
};

/// Reads a record's JSON. Checks its form only; `Match::from` checks the rest.
Expected<Record> parse_record(std::string_view json);

/// One line of JSON, which `parse_record` reads back.
std::string record_json(const Record& record);

}  // namespace mancala
