#pragma once

#include "features/tournaments/repository.hpp"

namespace mancala::server::tournament {

/// The games in play, from their rooms' rows, so that it asks no room and works on any server.
const std::string& boards_document(db::Connection& store, const Journal& journal, Loaded& loaded);

}  // namespace mancala::server::tournament
