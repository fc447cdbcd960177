#pragma once

#include "db/pool.hpp"
#include "features/tournaments/repository.hpp"

// The files that people take home.
namespace mancala::server::tournament {

std::string standings_csv(Loaded& loaded);
/// Quoted, and with an apostrophe before anything that a spreadsheet would take for a formula.
std::string csv_text(std::string_view text);

/// Writes that part's games a few at a time, since each is replayed. It keeps nothing of the event.
Expected<db::Pool::Part<std::string>> games_file(const Tournament& event, std::size_t part);

}  // namespace mancala::server::tournament
