#pragma once

#include <stdexcept>
#include <string>

#include <CLI/CLI.hpp>
#include "db/postgres.hpp"

namespace mancala::cli {

inline constexpr const char* default_data_folder = "./mancala-data";

inline void add_store_flags(CLI::App& command, std::string& data, std::string& database) {
  command.add_option("--data", data, "The data folder")->envname("MANCALA_DATA")->capture_default_str();
  command.add_option("--database", database, "A postgres:// URL to use instead")->envname("MANCALA_DATABASE");
}

/// The place that `--data` and `--database` name between them.
inline std::string chosen_store(const std::string& data, const std::string& database) {
  if (database.empty()) return data;
  // It is not quoted, since it may hold a password.
  if (!server::db::is_postgres_url(database))
    throw std::runtime_error("--database must be a URL that starts with postgres://.");
  return database;
}

}  // namespace mancala::cli
