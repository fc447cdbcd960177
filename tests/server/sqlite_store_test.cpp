#include <gmock/gmock.h>

#include <fstream>
#include <sstream>

#include "db/data_folder.hpp"
#include "db/sqlite.hpp"
#include "journal/backup.hpp"
#include "test_server.hpp"

namespace mancala::server {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

std::string bytes_in(const fs::path& file) {
  std::ostringstream bytes;
  bytes << std::ifstream(file, std::ios::binary).rdbuf();
  return bytes.str();
}

class SqliteStoreTest : public testing::Test {
 protected:
  fs::path file() const { return folder.path() / db::data_file_name; }

  void expect_refused_untouched(const std::string& cause) {
    const std::string before = bytes_in(file());
    EXPECT_THAT([&] { open_store(folder.path()); }, testing::ThrowsMessage<StoreError>(testing::AllOf(
                                                        HasSubstr(file().string()), HasSubstr(cause))));
    EXPECT_TRUE(bytes_in(file()) == before);
  }

  TemporaryFolder folder;
  std::unique_ptr<db::Database> database = open_store(folder.path());
};

// No test that kills the process can tell FULL from NORMAL: only a power cut does.
TEST_F(SqliteStoreTest, SyncsAWriteAheadLogAtEveryCommit) {
  constexpr int full = 2;
  const auto connection = database->connect();
  EXPECT_EQ(connection->query("PRAGMA journal_mode").at(0).text(0), "wal");
  EXPECT_EQ(connection->query("PRAGMA synchronous").at(0).number(0), full);
}

TEST_F(SqliteStoreTest, RefusesANewerFile) {
  database->connect()->run_script("PRAGMA user_version = 999");
  database.reset();
  expect_refused_untouched("newer release");
}

TEST_F(SqliteStoreTest, RefusesAnotherProgramsFile) {
  database.reset();
  fs::remove(file());
  db::create_sqlite(file())->run_script("CREATE TABLE recipes (name)");
  expect_refused_untouched("not a Mancala data file");
}

TEST_F(SqliteStoreTest, RefusesADamagedFile) {
  database.reset();
  fs::resize_file(file(), fs::file_size(file()) / 2);
  expect_refused_untouched("malformed");
  for (const int bytes : {1, 0}) {
    fs::resize_file(file(), bytes);
    expect_refused_untouched("cut short");
  }
  std::ofstream(file()) << "This is a shopping list, not a database.";
  expect_refused_untouched("not a database");
}

TEST_F(SqliteStoreTest, RefusesALogThatHasLostItsFile) {
  database.reset();
  fs::rename(file(), db::with_suffix(file(), "-wal"));
  expect_refused_untouched("no such file");
}

TEST_F(SqliteStoreTest, OpensAFolderWhoseNameLooksLikePartOfAUri) {
  const fs::path odd = folder.path() / "what? 100% #1";
  open_store(odd);
  EXPECT_TRUE(fs::exists(odd / db::data_file_name));
  EXPECT_EQ(verify_store(odd).rooms, 0);
}

TEST_F(SqliteStoreTest, IsReadWithItsLogAndLeftAsItWasWhetherOrNotTheIndexSurvives) {
  TestServer(*database).create_room().get();
  for (const auto& suffixes : {std::vector{"", "-wal"}, std::vector{"", "-wal", "-shm"}}) {
    const TemporaryFolder crashed;
    const fs::path left = crashed.path() / db::data_file_name;
    for (const char* suffix : suffixes)
      fs::copy(db::with_suffix(file(), suffix), db::with_suffix(left, suffix));
    EXPECT_EQ(verify_store(crashed.path()).rooms, 1);
    EXPECT_EQ(std::distance(fs::directory_iterator(crashed.path()), {}), suffixes.size());
    for (const char* suffix : suffixes)
      EXPECT_TRUE(bytes_in(db::with_suffix(left, suffix)) == bytes_in(db::with_suffix(file(), suffix)))
          << suffix;
  }
}

}  // namespace
}  // namespace mancala::server
