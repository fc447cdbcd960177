#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <string>

#include "db/connection.hpp"
#include "db/migrations.hpp"

// The store that servers share, in PostgreSQL. Each function throws a `StoreError` that says why the database
// cannot be used, and that never quotes the URL.
namespace mancala::server::db {

/// A lease that has not been renewed for so long may be ended by any other server.
inline constexpr std::chrono::milliseconds lease_term{4000};

/// It makes a store if there is none, and upgrades an old one. Servers may call it at once.
std::unique_ptr<Database> open_shared_database(const std::string& url, const RebuildProjections& rebuild);

/// To a store that is there already.
std::unique_ptr<Connection> connect_to_shared_database(const std::string& url);

/// Shows `read` the store as of one moment. It needs only the right to read.
void read_shared_database(const std::string& url, const std::function<void(Connection&)>& read);

/// Has `fill` fill an empty store, which is made in the same transaction if there is none.
void write_shared_database(const std::string& url, const std::function<void(Connection&)>& fill);

/// Whether any server has renewed its lease lately.
bool has_live_server(Connection& store);

}  // namespace mancala::server::db
