#pragma once

#include "games/files/toml.hpp"

namespace mancala::files {

/// Reads a table of rules. Their lines go into `file`, each under `prefix` and its name.
Options read_rules(const Entry& table, const std::string& prefix, GameFile& file);

/// Reads one table under `options`. An option that sets its own rule gets its default later.
FileOption read_option(const Entry& table, GameFile& file);

/// Is it a key that belongs at the top of a file?
bool is_heading_key(std::string_view key);

}  // namespace mancala::files
