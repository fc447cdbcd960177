#include "db/shared_database.hpp"

#include <fmt/format.h>
#include <spdlog/spdlog.h>

#include <thread>

#include "db/postgres.hpp"
#include "db/tables.hpp"

namespace mancala::server::db {
namespace {

void naming_the_database(const std::function<void()>& use) {
  try {
    use();
  } catch (const StoreError& error) {
    throw StoreError(fmt::format("Cannot use the database: {}.", error.what()));
  }
}

/// Waits for any other server that is making or upgrading the store.
void lock_for_writing(Connection& store) {
  store.query("SELECT pg_advisory_xact_lock(hashtext('mancala schema'))");
  // SQL_ASCII keeps whatever bytes it is given.
  const std::string encoding = store.query("SHOW server_encoding").at(0).text(0);
  if (encoding == "UTF8" || encoding == "SQL_ASCII") return;
  throw StoreError(fmt::format(
      "its encoding is {}, which cannot hold every name. Create one with ENCODING 'UTF8', and move any games "
      "to it with `mancala migrate`",
      encoding));
}

/// A server that has just been killed looks alive until its lease runs out.
void await_earlier_servers(Connection& store) {
  constexpr std::chrono::milliseconds between_looks{250};
  for (std::chrono::milliseconds waited{}; has_live_server(store); waited += between_looks) {
    if (waited > lease_term)
      throw StoreError(
          "a server of an earlier release is running on it. Stop every one, so that it can be upgraded");
    std::this_thread::sleep_for(between_looks);
  }
}

}  // namespace

std::unique_ptr<Database> open_shared_database(const std::string& url, const RebuildProjections& rebuild) {
  const auto store = connect_postgres(url, Patience::Unlimited);
  const auto prepare = [&] {
    lock_for_writing(*store);
    if (const int format = stored_format(*store); format > 0 && format < latest_format()) {
      await_earlier_servers(*store);
      spdlog::info("Upgrading the store from format {} to {}.", format, latest_format());
    }
    migrate(*store, rebuild);
  };
  naming_the_database([&] { store->transaction(Access::Write, prepare); });
  return std::make_unique<PostgresDatabase>(url);
}

std::unique_ptr<Connection> connect_to_shared_database(const std::string& url) {
  auto store = connect_postgres(url, Patience::Unlimited);
  naming_the_database([&] {
    if (stored_format(*store) == 0) throw StoreError("there is no Mancala store in it");
  });
  return store;
}

void read_shared_database(const std::string& url, const std::function<void(Connection&)>& read) {
  const auto store = connect_to_shared_database(url);
  store->transaction(Access::Read, [&] { read(*store); });
}

void write_shared_database(const std::string& url, const std::function<void(Connection&)>& fill) {
  const auto store = connect_postgres(url, Patience::Unlimited);
  naming_the_database([&] { stored_format(*store); });
  store->transaction(Access::Write, [&] {
    naming_the_database([&] { lock_for_writing(*store); });
    if (stored_format(*store) > 0 && has_live_server(*store))
      throw StoreError("A server is running on the target. Stop every one.");
    migrate(*store, {});
    check_is_empty(*store);
    store->execute("DELETE FROM leases");
    fill(*store);
  });
}

bool has_live_server(Connection& store) {
  return !store
              .query("SELECT 1 FROM leases WHERE renewed > clock_timestamp() - $1 * interval '1 millisecond'",
                     lease_term.count())
              .empty();
}

}  // namespace mancala::server::db
