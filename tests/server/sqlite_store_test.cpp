#include <gmock/gmock.h>

#include <fstream>
#include <sstream>

#include "store/schema.hpp"
#include "store/sqlite_store.hpp"
#include "temporary_folder.hpp"

namespace mancala::server {
namespace {

using testing::HasSubstr;

class SqliteStoreTest : public testing::Test {
 protected:
  std::filesystem::path file() const { return folder.path() / data_file_name; }

  std::string file_bytes() const {
    std::ostringstream bytes;
    bytes << std::ifstream(file(), std::ios::binary).rdbuf();
    return bytes.str();
  }

  void expect_refused_untouched(const std::string& cause) {
    const std::string before = file_bytes();
    EXPECT_THAT(
        [&] { open_sqlite_store(folder.path()); },
        testing::ThrowsMessage<StoreError>(testing::AllOf(HasSubstr(file().string()), HasSubstr(cause))));
    EXPECT_TRUE(file_bytes() == before);
  }

  TemporaryFolder folder;
  std::unique_ptr<Store> store = open_sqlite_store(folder.path());
};

// No test that kills the process can tell FULL from NORMAL: only a power cut does.
TEST_F(SqliteStoreTest, SyncsAWriteAheadLogAtEveryCommit) {
  constexpr int full = 2;
  sqlite::Connection connection = open_data_file(file());
  EXPECT_EQ(connection.number("SELECT journal_mode = 'wal' FROM pragma_journal_mode"), 1);
  EXPECT_EQ(connection.number("PRAGMA synchronous"), full);

  connection.execute("PRAGMA synchronous = NORMAL");
  connection.claim();
  EXPECT_EQ(connection.number("PRAGMA synchronous"), full) << "whatever this SQLite's default is";
}

TEST_F(SqliteStoreTest, NoticesALostEntry) {
  store->commit(std::vector<Append>{{"A", 0, {"a0", "a1", "a2"}}});
  sqlite::Connection(file()).execute("DELETE FROM entries WHERE entry = 'a1'");
  EXPECT_THROW(store->journal("A"), StoreError);
}

TEST_F(SqliteStoreTest, AnExpiredRoomTakesItsEntriesAndNoOthers) {
  store->commit(std::vector<Append>{
      {"A", 0, {"a0"}}, {"B", 0, {"b0"}, RoomSummary{.changed_at = 9}}, {"A", 1, {"a1"}}});
  store->expire({.never_started_before = 5, .most = 9});
  EXPECT_EQ(sqlite::Connection(file()).number("SELECT group_concat(entry) = 'b0' FROM entries"), 1);
}

TEST_F(SqliteStoreTest, RefusesANewerFile) {
  store.reset();
  sqlite::Connection(file()).execute("PRAGMA user_version = 999");
  expect_refused_untouched("newer release");
}

TEST_F(SqliteStoreTest, RefusesAnotherProgramsFile) {
  store.reset();
  std::filesystem::remove(file());
  sqlite::Connection(file()).execute("CREATE TABLE recipes (name)");
  expect_refused_untouched("not a Mancala data file");
}

TEST_F(SqliteStoreTest, RefusesADamagedFile) {
  store.reset();
  std::filesystem::resize_file(file(), std::filesystem::file_size(file()) / 2);
  expect_refused_untouched("malformed");

  std::ofstream(file()) << "This is a shopping list, not a database.";
  expect_refused_untouched("not a database");
}

}  // namespace
}  // namespace mancala::server
