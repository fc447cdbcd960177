#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "db/connection.hpp"

namespace mancala::server::db {

inline bool is_postgres_url(std::string_view place) {
  return place.starts_with("postgres://") || place.starts_with("postgresql://");
}

enum class Patience {
  /// For a server. PostgreSQL cancels a statement after a few seconds and ends a transaction that its client
  /// has
  /// left idle, so a server that hangs holds no lock for long. A database that is silent counts as away.
  Brief,
  Unlimited,  ///< For copies and upgrades.
};

/// It connects when it is first used, and again after any failure. No error quotes the URL.
std::unique_ptr<Connection> connect_postgres(std::string url, Patience patience);

class PostgresDatabase final : public Database {
 public:
  explicit PostgresDatabase(std::string url) : url_(std::move(url)) {}

  Dialect dialect() const override { return Dialect::PostgreSQL; }
  std::unique_ptr<Connection> connect() override { return connect_postgres(url_, Patience::Brief); }

 private:
  std::string url_;
};

}  // namespace mancala::server::db
