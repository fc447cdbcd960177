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
  /// The keys that only some games' states have, such as `reserve`, each with its JSON.
  std::map<std::string, std::string> more;

  bool operator==(const Start&) const = default;
};

/// The rules of a game that is not built in, so that its record needs no file.
struct CarriedRecipe {
  std::string name;
  Options rules;  ///< As the options of the game `custom`, with the record's own options worked in.
  Terms terms;

  bool operator==(const CarriedRecipe&) const = default;
};

/// All that it takes to play a game again.
struct Record {
  std::string game;
  Options options;
  std::vector<std::string> moves;
  std::optional<int> revision;  ///< Of the game's rules; the latest if absent.
  std::optional<Start> start;
  std::optional<CarriedRecipe> recipe;  ///< If there is one, the catalogue is not asked.

  bool operator==(const Record&) const = default;
};

/// Adds all that the record leaves out, as `complete_options` does, with its revision and any recipe. Looks
/// at none of its moves. Fails with `unknown_game` or `bad_option`.
Expected<Record> complete_record(Record record, std::uint64_t random_seed);

/// Reads a record's JSON. Checks its form only; `Match::from` checks the rest.
Expected<Record> parse_record(std::string_view json);

/// One line of JSON, which `parse_record` reads back.
std::string record_json(const Record& record);

}  // namespace mancala
