#pragma once

#include <string_view>
#include <vector>

#include "mancala/catalogue.hpp"

// The order in which people browse the games.
namespace mancala::server {

/// The heading that a game goes under: `best-known`, its region, `design`, or `local` for an operator's own.
std::string_view shelf_of(const GameInfo& game);

/// The best known by fame, the other built-in games by region and kind, then the operator's likewise.
std::vector<const GameInfo*> shelved_games();

}  // namespace mancala::server
