#pragma once

#include <string>

#include "features/paging.hpp"
#include "room/person.hpp"

// People as an operator sees them.
namespace mancala::server {

/// `sanctions`, those in force.
void write_sanctions(JsonWriter& json, db::Connection& store, const PersonId& person);
std::string person_document(db::Connection& store, const PersonId& person);

std::string recent_people_page(db::Connection& store, const Cursor& after);
std::string sanctioned_people_page(db::Connection& store, const Cursor& after);
/// One page, by an id or the start of a name.
std::string found_people_page(db::Connection& store, const std::string& sought);

}  // namespace mancala::server
