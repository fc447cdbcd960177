#pragma once

#include <stdexcept>
#include <string>

#include "db/postgres.hpp"

namespace mancala::cli {

inline constexpr const char* default_data_folder = "./mancala-data";

/// The place that `--data` and `--database` name between them.
inline std::string chosen_store(const std::string& data, const std::string& database) {
  if (database.empty()) return data;
  // It is not quoted, since it may hold a password.
  if (!server::db::is_postgres_url(database))
    throw std::runtime_error("--database must be a URL that starts with postgres://.");
  return database;
}

}  // namespace mancala::cli
