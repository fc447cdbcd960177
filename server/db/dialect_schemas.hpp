#pragma once

#include <string>
#include <string_view>

// The parts of the migrations that only one dialect has: format 1, which each laid out in its own way, and
// PostgreSQL's leases.
namespace mancala::server::db {

std::string sqlite_format_1();
std::string sqlite_format_2();
std::string postgres_format_1();
std::string postgres_format_2();

/// A `WITH` clause under which PostgreSQL's format 1 reads as SQLite's.
std::string_view postgres_format_1_as_sqlites();

}  // namespace mancala::server::db
