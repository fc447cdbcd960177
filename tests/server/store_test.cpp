#include <gmock/gmock.h>

#include <fstream>
#include <sstream>

#include "store/schema.hpp"
#include "store/sqlite_store.hpp"
#include "temporary_folder.hpp"

namespace mancala::server {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class SqliteStoreTest : public testing::Test {
 protected:
  std::filesystem::path file() const { return folder.path() / data_file_name; }
  std::vector<bool> commit(const std::vector<Append>& group) { return store->commit(group); }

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

TEST_F(SqliteStoreTest, KeepsJournalsApartAndAcrossReopening) {
  commit({{"A", 0, {"a0", "a1"}}, {"B'; --", 0, {"b0"}}});
  commit({{"A", 2, {"a2"}}});
  store.reset();
  store = open_sqlite_store(folder.path());

  EXPECT_THAT(store->journal("A"), ElementsAre("a0", "a1", "a2"));
  EXPECT_THAT(store->journal("B'; --"), ElementsAre("b0"));
  EXPECT_THAT(store->journal("C"), ElementsAre());
}

TEST_F(SqliteStoreTest, RefusesAnOutdatedAppendAndTakesTheRestOfItsGroup) {
  commit({{"A", 0, {"a0", "a1"}}});
  EXPECT_THAT(
      commit({{"A", 1, {"late", "later"}, RoomSummary{"listed"}}, {"A", 0, {"again"}}, {"B", 0, {"b0"}}}),
      ElementsAre(false, false, true));
  EXPECT_THAT(store->journal("A"), ElementsAre("a0", "a1"));
  EXPECT_THAT(store->lobby({}, 10).listings, ElementsAre());
}

TEST_F(SqliteStoreTest, AFailedGroupLeavesNothingAndTheNextSucceeds) {
  EXPECT_THROW(commit({{"A", 0, {"a0"}}, {"never opened", 5, {"x"}}}), StoreError);
  EXPECT_THAT(store->journal("A"), ElementsAre());
  EXPECT_THAT(commit({{"A", 0, {"a0"}}}), ElementsAre(true));
}

TEST_F(SqliteStoreTest, FindsEveryGameOfARoom) {
  commit({{"A", 0, {"-"}, RoomSummary{.record_id = "first"}}});
  commit({{"A", 1, {"-"}, RoomSummary{.record_id = "first", .finished_record = "{}"}}});
  commit({{"A", 2, {"-"}, RoomSummary{.record_id = "second"}}});

  EXPECT_EQ(store->game("first").value().finished_record, "{}");
  EXPECT_EQ(store->game("second").value().finished_record, std::nullopt);
  EXPECT_EQ(store->game("second").value().room, "A");
  EXPECT_FALSE(store->game("third"));
}

TEST_F(SqliteStoreTest, PagesTheLobbyNewestFirst) {
  for (const char* code : {"A", "B", "C", "D", "E"}) commit({{code, 0, {"-"}, RoomSummary{code}}});
  commit({{"D", 1, {"-"}, RoomSummary{}}});

  const LobbyPage first = store->lobby({}, 2);
  EXPECT_THAT(first.listings, ElementsAre("E", "C"));
  const LobbyPage second = store->lobby(first.next, 2);
  EXPECT_THAT(second.listings, ElementsAre("B", "A"));
  EXPECT_EQ(second.next, std::nullopt);
}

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
