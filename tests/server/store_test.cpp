// What every store does. PostgreSQL's turn comes when MANCALA_TEST_DATABASE names a database to overwrite.

#include <gmock/gmock.h>

#include <cstdlib>

#include "store/copy.hpp"
#include "store/open.hpp"
#include "store/postgres.hpp"
#include "temporary_folder.hpp"

namespace mancala::server {
namespace {

using testing::ElementsAre;
using Taken = std::vector<bool>;

const char* emptied_database() {
  const char* url = std::getenv("MANCALA_TEST_DATABASE");
  if (url != nullptr) postgres::Connection(url).execute("DROP SCHEMA IF EXISTS mancala CASCADE");
  return url;
}

Taken claim_and_commit(Store& store, const std::vector<Append>& group) {
  for (const Append& append : group) store.claim(append.room, 0);
  return store.commit(group);
}

std::pair<std::vector<Append>, std::vector<Transfer>> contents_of(Store& store) {
  std::pair<std::vector<Append>, std::vector<Transfer>> all;
  store.read_whole([&](Append room) { all.first.push_back(std::move(room)); },
                   [&](const Transfer& transfer) { all.second.push_back(transfer); });
  return all;
}

class AnyStore : public testing::TestWithParam<std::string> {
 protected:
  void SetUp() override {
    const char* where = GetParam() == "SQLite" ? folder.path().c_str() : emptied_database();
    if (where == nullptr) GTEST_SKIP() << "MANCALA_TEST_DATABASE is not set";
    place = where;
    reopen();
  }

  void reopen() {
    if (store && store->lease() != nullptr) store->lease()->give_up(0);
    store.reset();
    store = open_store(place);
    if (store->lease() != nullptr) store->lease()->take({}, 0);
  }

  Taken commit(const std::vector<Append>& group) { return claim_and_commit(*store, group); }

  TemporaryFolder folder;
  std::string place;
  std::unique_ptr<Store> store;
};

INSTANTIATE_TEST_SUITE_P(Stores, AnyStore, testing::Values("SQLite", "PostgreSQL"),
                         [](const auto& each) { return each.param; });

TEST_P(AnyStore, KeepsJournalsApartAndAcrossReopening) {
  const std::string awkward = R"({"name":"Ɔ'\u0000\\"})";
  commit({{"A", 0, {"a0", "a1"}}, {"B'; --", 0, {awkward}}});
  reopen();
  commit({{"A", 2, {"a2"}}});

  EXPECT_THAT(store->journal("A"), ElementsAre("a0", "a1", "a2"));
  EXPECT_THAT(store->journal("B'; --"), ElementsAre(awkward));
  EXPECT_THAT(store->journal("C"), ElementsAre());
}

TEST_P(AnyStore, RefusesAnOutdatedAppendAndTakesTheRestOfItsGroup) {
  commit({{"A", 0, {"a0", "a1"}}});
  EXPECT_THAT(commit({{"A", 1, {"late", "later"}, RoomSummary{"listed"}},
                      {"A", 0, {"again"}},
                      {"gone", 5, {"x"}},
                      {"B", 0, {"b0"}}}),
              ElementsAre(false, false, false, true));
  EXPECT_THAT(store->journal("A"), ElementsAre("a0", "a1"));
  EXPECT_THAT(store->lobby({}, 10).listings, ElementsAre());
}

TEST_P(AnyStore, AFailedTransactionLeavesNothingAndTheNextSucceeds) {
  const auto fail_halfway = [&] {
    store->commit(std::vector<Append>{{"A", 0, {"a0"}}});
    store->put_transfer({"twice", "", 1}, 0);
    store->put_transfer({"twice", "", 1}, 0);
  };
  EXPECT_THROW(store->write_as_one(fail_halfway), StoreError);
  EXPECT_TRUE(store->is_empty());
  EXPECT_THAT(commit({{"A", 0, {"a0"}}}), ElementsAre(true));
}

TEST_P(AnyStore, FindsEveryGameOfARoomAndNeverChangesAFinishedOne) {
  commit({{"A", 0, {"-"}, RoomSummary{.games = {{"first"}}}}});
  commit({{"A", 1, {"-"}, RoomSummary{.games = {{"first", "{}"}}}}});
  commit({{"A", 2, {"-"}, RoomSummary{.games = {{"first", "[]"}, {"second"}}}}});

  EXPECT_EQ(store->game("first").value().finished_record, "{}");
  EXPECT_EQ(store->game("second").value().finished_record, std::nullopt);
  EXPECT_EQ(store->game("second").value().room, "A");
  EXPECT_FALSE(store->game("third"));
  EXPECT_FALSE(store->game(std::string("first\0\xff", 7)));
}

TEST_P(AnyStore, PagesTheLobbyNewestFirst) {
  for (const char* code : {"A", "B", "C", "D", "E"}) commit({{code, 0, {"-"}, RoomSummary{code}}});
  commit({{"D", 1, {"-"}, RoomSummary{}}});

  const LobbyPage first = store->lobby({}, 2);
  EXPECT_THAT(first.listings, ElementsAre("E", "C"));
  const LobbyPage second = store->lobby(first.next, 2);
  EXPECT_THAT(second.listings, ElementsAre("B", "A"));
  EXPECT_EQ(second.next, std::nullopt);
}

TEST_P(AnyStore, ListsAPersonsRoomsAndTheTimedOnes) {
  commit({{"A", 0, {"-"}, RoomSummary{.people = {"ama", "ama"}, .timed_game_in_play = true}},
          {"B", 0, {"-"}, RoomSummary{.people = {"ama", "kofi"}}}});
  EXPECT_THAT(store->rooms_of("ama", 9), ElementsAre("B", "A"));
  commit({{"B", 1, {"-"}, RoomSummary{.people = {"kofi"}}}});
  EXPECT_THAT(store->rooms_of("ama", 9), ElementsAre("A"));
  EXPECT_THAT(store->rooms_with_timed_games(), ElementsAre("A"));
}

TEST_P(AnyStore, GivesATransferOnceAndOnlyInTime) {
  for (const char* key : {"prompt", "late"}) store->put_transfer({key, "sealed", 10}, 0);
  EXPECT_EQ(store->take_transfer("prompt", 9), "sealed");
  EXPECT_EQ(store->take_transfer("prompt", 9), std::nullopt);
  EXPECT_EQ(store->take_transfer("late", 10), std::nullopt);
}

TEST_P(AnyStore, ExpiresWhatIsOldButNeverAGameInPlay) {
  commit({{"unstarted", 0, {"-"}, RoomSummary{"row", {}, {"ama"}, false, Stage::NeverStarted, 5}},
          {"fresh", 0, {"-"}, RoomSummary{.changed_at = 10}},
          {"playing",
           0,
           {"-"},
           RoomSummary{.games = {{"earlier", "{}", 1}, {"now", {}, 1}}, .stage = Stage::Playing}},
          {"over",
           0,
           {"-"},
           RoomSummary{.games = {{"last", "{}", 5}}, .stage = Stage::BetweenGames, .changed_at = 5}}});
  EXPECT_TRUE(store->expire({10, 0, 9}));
  EXPECT_FALSE(store->expire({10, 0, 9}));
  EXPECT_THAT(store->journal("unstarted"), ElementsAre());
  EXPECT_THAT(store->rooms_of("ama", 9), ElementsAre());
  EXPECT_EQ(contents_of(*store).first.size(), 3);

  store->expire({10, 10, 9});
  EXPECT_THAT(contents_of(*store).first,
              ElementsAre(testing::Field(&Append::room, "fresh"), testing::Field(&Append::room, "playing")));
  EXPECT_FALSE(store->game("earlier"));
  EXPECT_FALSE(store->game("last"));
  EXPECT_TRUE(store->game("now"));
}

TEST_P(AnyStore, IsCopiedWholeInAndOutWithItsClocksWhereTheyStood) {
  const TemporaryFolder before;
  const TemporaryFolder after;
  const auto source = open_sqlite_store(before.path());
  std::vector<Append> rooms;
  for (int room = 0; room < 450; ++room) {
    const std::string name = std::to_string(room);
    const RoomSummary summary{
        "row", {{"z" + name, "{}", 1}, {"a" + name, {}, 2}}, {"ama", "kofi"}, true, Stage::Playing, 3};
    rooms.push_back({name, 0, {"one", "two"}, summary, 7000});
  }
  source->commit(rooms);
  source->put_transfer({"key", "sealed", 10}, 0);

  EXPECT_EQ(copy_store(*source, *store), 450);
  const auto target = open_sqlite_store(after.path());
  copy_store(*store, *target);
  EXPECT_TRUE(contents_of(*target) == contents_of(*source));
  EXPECT_EQ(contents_of(*target).first.back().summary->games.size(), 2);
  EXPECT_EQ(store->claim("7", 0).time_offset, 7000);
  EXPECT_THROW(copy_store(*source, *store), StoreError);
}

/// Two servers on one database. The second is quick to find a lease overdue.
class Leases : public testing::Test {
 protected:
  void SetUp() override {
    const char* url = emptied_database();
    if (url == nullptr) GTEST_SKIP() << "MANCALA_TEST_DATABASE is not set";
    first = open_postgres_store(url);
    second = open_postgres_store(url, std::chrono::milliseconds(100));
    first->lease()->take({.address = "first:1", .secret = "hush"}, 0);
    second->lease()->take({}, 0);
    claim_and_commit(*first, {{"A", 0, {"a0"}, RoomSummary{.timed_game_in_play = true}}});
    claim_and_commit(*first, {{"A", 1, {"a1"}, {}, 5000}});
  }

  std::unique_ptr<Store> first;
  std::unique_ptr<Store> second;
};

TEST_F(Leases, ARoomHasOneOwnerAndNobodyElseWritesToIt) {
  const Peer owner = second->claim("A", 0).elsewhere.value();
  EXPECT_EQ(owner.address + owner.secret, "first:1hush");
  EXPECT_THAT(claim_and_commit(*second, {{"A", 2, {"intruder"}}}), ElementsAre(false));
  EXPECT_THAT(second->rooms_with_timed_games(), ElementsAre());
}

TEST_F(Leases, AServerThatWakesLateCommitsNothingAndItsRoomsTimeGoesOnElsewhere) {
  while (!second->lease()->renew(0, "").value().empty()) continue;
  EXPECT_THAT(second->rooms_with_timed_games(), ElementsAre("A"));
  EXPECT_THROW(first->commit(std::vector<Append>{{"A", 2, {"late"}}}), StoreError);
  EXPECT_FALSE(first->lease()->renew(9000, ""));
  EXPECT_EQ(second->claim("A", 200).time_offset, 5000 - 200);

  first->lease()->take({}, 9000);
  EXPECT_THAT(claim_and_commit(*first, {{"A", 2, {"late"}}}), ElementsAre(false));
  EXPECT_THAT(claim_and_commit(*second, {{"A", 2, {"a2"}}}), ElementsAre(true));
}

TEST_F(Leases, ANewerDatabaseIsRefused) {
  const char* url = std::getenv("MANCALA_TEST_DATABASE");
  postgres::Connection(url).execute("INSERT INTO formats VALUES (999)");
  EXPECT_THAT([&] { open_postgres_store(url); },
              testing::ThrowsMessage<StoreError>(testing::HasSubstr("newer release")));
}

}  // namespace
}  // namespace mancala::server
