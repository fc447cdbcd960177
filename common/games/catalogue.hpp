#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>

#include "games/shelf.hpp"
#include "mancala/record.hpp"

namespace mancala {

/// A game's rules, with the record that names them in full: every option, a revision, and no moves.
struct Setup {
  Rules rules;
  Record record;
  Position start;  ///< The record's, if it gives one.
};

/// The program's games: those built in, and any added.
const Shelf& shelf();

/// Adds an operator's games, before any other thread starts. Fails with `bad_recipe`, and a line for each
/// file that has a mistake.
std::optional<Error> add_games(const std::filesystem::path& folder);

/// Looks at all of the record but its moves.
Expected<Setup> set_up(const Record& record, const Shelf& games = shelf());

/// Would `complete_record` draw a layout for it?
bool lacks_layout(const Record& record);

/// For a complete record whose layout was drawn.
Record with_new_layout(Record record, std::uint64_t random_seed);

}  // namespace mancala
