#pragma once

#include <string>

#include "db/connection.hpp"
#include "room/person.hpp"

namespace mancala::server {

/// What and whom a person has lately played: the choices for narrowing their history.
std::string filters_document(db::Connection& store, const PersonId& person);

}  // namespace mancala::server
