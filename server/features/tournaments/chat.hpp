#pragma once

#include "db/connection.hpp"
#include "features/tournaments/tournament.hpp"
#include "people/visitor.hpp"

// An event's chat, which is stored with it. A line is no edit, so talk never holds up a pairing.
namespace mancala::server::tournament {

/// It makes its own transaction.
std::optional<Error> say(db::Connection& store, const Tournament& event, const Visitor& speaker,
                         const std::string& text);
/// The latest lines as a list, oldest first.
void write_chat(JsonWriter& json, db::Connection& store, const Tournament& event);

}  // namespace mancala::server::tournament
