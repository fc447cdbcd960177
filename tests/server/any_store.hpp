#pragma once

#include <gmock/gmock.h>

#include <cstdlib>

#include "cluster/lease.hpp"
#include "db/postgres.hpp"
#include "journal/room_replay.hpp"
#include "journal/store.hpp"
#include "temporary_folder.hpp"
#include "test_server.hpp"

namespace mancala::server {

/// The database that MANCALA_TEST_DATABASE names, with no store in it.
inline std::string emptied_database() {
  const char* url = std::getenv("MANCALA_TEST_DATABASE");
  if (url == nullptr) throw std::runtime_error("Run this through tests/support/with-postgres.mjs.");
  db::connect_postgres(url, db::Patience::Unlimited)->run_script("DROP SCHEMA IF EXISTS mancala CASCADE");
  return url;
}

inline std::vector<std::string> entries_of(db::Connection& store, std::string_view code) {
  const auto end = find_journal(store, code);
  if (!end) return {};
  JournalReader reader(*end, 0);
  while (reader.read_page(store)) continue;
  return {reader.entries().rbegin(), reader.entries().rend()};
}

inline std::vector<std::string> first_texts(const db::Rows& rows) {
  std::vector<std::string> texts;
  for (const db::Row& row : rows) texts.push_back(row.text(0));
  return texts;
}

inline Time date(int millis) {
  return Time(Millis(millis));
}

/// A test of what every store does.
class AnyStore : public testing::TestWithParam<std::string> {
 protected:
  void SetUp() override {
    place = GetParam() == "SQLite" ? folder.path().string() : emptied_database();
    reopen();
  }

  void close() {
    if (lease) lease->give_up({});
    lease.reset();
    store.reset();
    database.reset();
  }

  void reopen() {
    close();
    database = open_store(place);
    store = database->connect();
    if (database->dialect() == db::Dialect::PostgreSQL) me = lease.emplace(*database).take({}, {});
  }

  std::vector<bool> commit(const std::vector<Append>& group) {
    for (const Append& append : group) claim_room(*store, me, {}, append.room);
    return commit_group(*store, me, group);
  }

  TemporaryFolder folder;
  std::string place;
  std::unique_ptr<db::Database> database;
  std::unique_ptr<db::Connection> store;
  std::optional<Lease> lease;
  ServerId me = 0;
};

#define ON_BOTH_STORES(suite)                                                      \
  INSTANTIATE_TEST_SUITE_P(Stores, suite, testing::Values("SQLite", "PostgreSQL"), \
                           [](const auto& each) { return each.param; })

}  // namespace mancala::server
