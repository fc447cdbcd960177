#include "any_store.hpp"
#include "journal/deadlines.hpp"

namespace mancala::server {
namespace {

using testing::ElementsAre;

/// Two servers on one database. The second is quick to find a lease overdue.
class PostgreSQLLeases : public testing::Test {
 protected:
  PostgreSQLLeases() {
    claim_and_commit(first, {.room = "A", .entries = {"a0"}});
    claim_and_commit(first, {.room = "A", .position = 1, .entries = {"a1"}, .deadline = Uptime(8000ms)},
                     Uptime(5000ms));
  }

  bool claim_and_commit(ServerId server, const Append& append, std::optional<Uptime> uptime = {}) {
    claim_room(*store, server, {}, append.room);
    return commit_group(*store, server, {append}, uptime).at(0);
  }
  void outlast_the_first() {
    while (!second_lease.renew({}, "").value().empty()) continue;
  }

  std::string url = emptied_database();
  std::unique_ptr<db::Database> database = open_store(url);
  std::unique_ptr<db::Connection> store = database->connect();
  Lease first_lease{*database};
  Lease second_lease{*database, 100ms};
  ServerId first = first_lease.take({.address = "first:1", .secret = "hush"}, {});
  ServerId second = second_lease.take({}, {});
};

TEST_F(PostgreSQLLeases, ARoomHasOneOwnerAndNobodyElseWritesToIt) {
  const Peer owner = claim_room(*store, second, {}, "A").elsewhere.value();
  EXPECT_EQ(owner.address + owner.secret, "first:1hush");
  EXPECT_FALSE(claim_and_commit(second, {"A", 2, {"intruder"}}));
  EXPECT_EQ(second_lease.adopt_rooms({}, 9), 0);
}

TEST_F(PostgreSQLLeases, AServerThatWakesLateCommitsNothingAndItsRoomsTimeGoesOnElsewhere) {
  outlast_the_first();
  EXPECT_THROW(commit_group(*store, first, {{"A", 2, {"late"}}}), StoreError);
  EXPECT_FALSE(first_lease.renew(Uptime(9000ms), ""));
  EXPECT_FALSE(claim_room(*store, second, Uptime(200ms), "A").elsewhere);
  EXPECT_EQ(find_journal(*store, "A").value().time_offset, 5000ms - 200ms);
  EXPECT_EQ(list_deadlines(*store, second, 9).at(0).due, Uptime(200ms + 3000ms));

  first = first_lease.take({}, Uptime(9000ms));
  EXPECT_FALSE(claim_and_commit(first, {"A", 2, {"late"}}));
  EXPECT_TRUE(claim_and_commit(second, {"A", 2, {"a2"}}));
}

TEST_F(PostgreSQLLeases, OnlyTheRoomsWithADeadlineAreAdoptedAndKeepTheTimeThatTheyHad) {
  claim_and_commit(first, {"B", 0, {"b0"}});
  claim_and_commit(first, {"B", 1, {"b1"}});
  outlast_the_first();
  EXPECT_EQ(second_lease.adopt_rooms(Uptime(200ms), 9), 1);
  EXPECT_THAT(list_deadlines(*store, second, 9),
              ElementsAre(testing::Field(&RoomDeadline::due, Uptime(3200ms))));
  EXPECT_EQ(second_lease.adopt_rooms(Uptime(300ms), 9), 0);
}

TEST_F(PostgreSQLLeases, AServerThatHangsInTheMiddleOfACommitLosesItsLeaseAndTheCommit) {
  const auto hanging = database->connect();
  const auto hang = [&] {
    write_appends(*hanging, first, {}, std::vector<Append>{{"A", 2, {"late"}}});
    outlast_the_first();
  };
  EXPECT_THROW(hanging->transaction(db::Access::Write, hang), StoreError);
  EXPECT_TRUE(claim_and_commit(second, {"A", 2, {"a2"}}));
}

TEST_F(PostgreSQLLeases, ARoomThatIsLockedIsRefusedAndKeepsNoOtherWaiting) {
  const auto outsider = database->connect();
  outsider->transaction(db::Access::Write, [&] {
    outsider->query("SELECT 1 FROM rooms WHERE code = 'A' FOR UPDATE");
    EXPECT_FALSE(locate_room(*store, first, {}, "A").elsewhere);
    EXPECT_THAT(commit_group(*store, first, {{"A", 2, {"a2"}}, {"B", 0, {"b0"}}}), ElementsAre(false, true));
  });
}

TEST_F(PostgreSQLLeases, ANewerDatabaseIsRefused) {
  store->execute("INSERT INTO formats VALUES (999)");
  EXPECT_THAT([&] { open_store(url); },
              testing::ThrowsMessage<StoreError>(testing::HasSubstr("newer release")));
}

}  // namespace
}  // namespace mancala::server
