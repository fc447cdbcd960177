#include <gmock/gmock.h>

#include <boost/asio/executor_work_guard.hpp>
#include <boost/asio/post.hpp>
#include <future>

#include "fake_client.hpp"
#include "host/host.hpp"
#include "unreliable_store.hpp"

namespace mancala::server {
namespace {

using testing::ElementsAre;
using Fault = UnreliableStore::Fault;

std::future<std::string> create_kalah_room(Archive& archive) {
  const auto code = std::make_shared<std::promise<std::string>>();
  archive.create_room({.plays = {"kalah"}}, "host",
                      [code](Expected<std::string> made) { code->set_value(*made); });
  return code->get_future();
}

/// A game of Kalah at `seq` 1. The test's own thread runs the room.
class LiveRoomTest : public testing::Test {
 protected:
  LiveRoomTest() {
    join(*south, true);
    join(*north, true);
    settle();
    south->heard.clear();
    north->heard.clear();
  }

  std::shared_ptr<FakeClient> connect() {
    auto client = std::make_shared<FakeClient>();
    room.connect(client);
    return client;
  }
  void join(const Client& client, bool wants_seat) { room.receive(client, Join{.enter = {wants_seat}}); }
  void play(const Client& client, const char* move, Seq seq) {
    room.receive(client, command::Play{move, seq});
  }

  /// Runs until all that has been asked is answered.
  void settle() {
    const auto probe = connect();
    room.receive(*probe, Ping{});
    while (probe->heard.empty()) io.run_one();
    room.disconnect(*probe);
  }

  asio::io_context io;
  asio::executor_work_guard<Executor> work{io.get_executor()};
  UnreliableStore store;
  Archive archive{store};
  Directory directory;
  BotPool bots{1};
  Limits limits;
  std::string code = create_kalah_room(archive).get();
  LiveRoom room{code, {archive, directory, bots, limits}, io.get_executor()};
  std::shared_ptr<FakeClient> south = connect();
  std::shared_ptr<FakeClient> north = connect();
};

TEST_F(LiveRoomTest, NobodyHearsOfAMoveBeforeItIsStored) {
  auto stall = store.stall();
  play(*south, "a1", 1);
  const auto latecomer = connect();
  join(*latecomer, false);
  io.poll();
  room.sweep();
  for (const auto& client : {south, north, latecomer}) EXPECT_THAT(client->heard, ElementsAre());

  stall.unlock();
  settle();
  EXPECT_THAT(north->heard, ElementsAre("state 2"));
  EXPECT_EQ(north->last_frame, south->last_frame) << "serialised once";
  EXPECT_THAT(latecomer->heard, ElementsAre("welcome", "room", "state 2"));
}

TEST_F(LiveRoomTest, AMoveSentTwiceDuringASlowCommitIsPlayedOnceAndAnsweredTwice) {
  auto stall = store.stall();
  play(*south, "c1", 1);
  play(*south, "c1", 1);
  stall.unlock();
  settle();
  EXPECT_THAT(south->heard, ElementsAre("state 2", "error stale_seq"));
}

TEST_F(LiveRoomTest, AFloodDuringACommitDoesNotCrowdOutAPlayer) {
  auto stall = store.stall();
  play(*south, "a1", 1);
  const auto flooder = connect();
  for (std::size_t sent = 0; sent <= max_waiting_per_connection; ++sent) room.receive(*flooder, Ping{});
  play(*north, "a2", 2);
  EXPECT_THAT(flooder->heard, ElementsAre("error rate_limited"));

  stall.unlock();
  settle();
  EXPECT_THAT(north->heard, ElementsAre("state 2", "state 3"));
}

TEST_F(LiveRoomTest, AMoveOutlivesTheConnectionThatSentIt) {
  play(*south, "a1", 1);
  play(*north, "a2", 2);
  room.disconnect(*north);
  settle();
  EXPECT_THAT(south->heard, ElementsAre("state 2", "state 3", "room"));
}

TEST_F(LiveRoomTest, AFailingStoreRefusesMovesAndLeavesTheRoomAsItWas) {
  for (const Fault fault : {Fault::Writes, Fault::WritesAndReads}) {
    store.fault = fault;
    play(*south, "a1", 1);
    play(*south, "a1", 1);
    settle();
    EXPECT_THAT(std::exchange(south->heard, {}), ElementsAre("error unavailable", "error unavailable"));
  }

  store.fault = Fault::None;
  play(*south, "a1", 1);
  settle();
  EXPECT_THAT(north->heard, ElementsAre("state 2"));
}

TEST_F(LiveRoomTest, ACommitThatTookEffectDespiteAnErrorIsAnnounced) {
  store.fault = Fault::AfterWriting;
  play(*south, "a1", 1);
  settle();
  EXPECT_THAT(north->heard, ElementsAre("room", "state 2"));
}

TEST_F(LiveRoomTest, SpectatorsComingAreAnnouncedTogether) {
  for (int spectator = 0; spectator < 3; ++spectator) join(*connect(), false);
  EXPECT_THAT(south->heard, ElementsAre());

  room.sweep();
  room.sweep();
  EXPECT_THAT(south->heard, ElementsAre("room"));
  EXPECT_THAT(*south->last_frame, testing::HasSubstr(R"("spectators":3)"));
}

TEST_F(LiveRoomTest, PlayersDoNotWaitForACrowdWhichHearsEverythingInOrder) {
  std::vector<std::shared_ptr<FakeClient>> crowd(10 * Crowd::slice);
  for (auto& spectator : crowd) {
    join(*(spectator = connect()), false);
    spectator->heard.clear();
  }
  play(*south, "a1", 1);
  while (north->heard.empty()) io.run_one();
  EXPECT_THAT(crowd.back()->heard, ElementsAre());

  room.receive(*crowd[100], Ping{});
  room.disconnect(*crowd[0]);
  room.receive(*north, Say{"Good luck"});
  io.poll();
  EXPECT_THAT(crowd[100]->heard, ElementsAre("state 2", "pong", "chat"));
  EXPECT_THAT(crowd[0]->heard, ElementsAre("state 2"));
  EXPECT_EQ(std::ranges::count(crowd, std::vector<std::string>{"state 2", "chat"}, &FakeClient::heard),
            crowd.size() - 2);
}

TEST_F(LiveRoomTest, AnEvictionWaitsForTheCommitAndAnnouncesIt) {
  auto stall = store.stall();
  play(*south, "a1", 1);
  play(*north, "a2", 2);
  room.evict();
  stall.unlock();
  settle();
  EXPECT_THAT(north->heard, ElementsAre("state 2", "closed", "error unavailable"));
  EXPECT_FALSE(room.exists());
}

TEST_F(LiveRoomTest, AfterAnEvictionAJoinerGetsWhatWasPlayedElsewhere) {
  join(*connect(), false);
  room.evict();
  store.commit(std::vector<Append>{{code, 4, {encode_entry({{}, fact::Moved{0, "a1"}})}}});
  const auto joiner = connect();
  join(*joiner, false);
  settle();
  EXPECT_THAT(joiner->heard, ElementsAre("welcome", "room", "state 2"));
}

TEST_F(LiveRoomTest, ARoomThatCouldNotBeReadBackIsReadUnaskedOnceItCan) {
  store.fault = Fault::WritesAndReads;
  play(*south, "a1", 1);
  settle();
  ASSERT_FALSE(room.exists());
  store.fault = Fault::None;
  room.sweep();
  settle();
  EXPECT_TRUE(room.exists()) << "or a bot whose move was refused would never try again";
}

TEST_F(LiveRoomTest, NoClockRunsWhileTheStoreFails) {
  store.fault = Fault::Writes;
  play(*south, "a1", 1);
  settle();
  const Uptime stopped = archive.uptime();
  std::this_thread::sleep_for(std::chrono::milliseconds(5));
  EXPECT_EQ(archive.uptime(), stopped);

  store.fault = Fault::None;
  play(*south, "a1", 1);
  settle();
  std::this_thread::sleep_for(std::chrono::milliseconds(5));
  EXPECT_GT(archive.uptime(), stopped);
}

TEST_F(LiveRoomTest, TwoJoinsDuringASlowCommitGetOneSeatAndStartOneGame) {
  room.receive(*south, command::Resign{});
  room.receive(*south, command::Stand{});
  settle();
  north->heard.clear();

  auto stall = store.stall();
  const auto first = connect();
  const auto second = connect();
  for (const auto& client : {first, second}) room.receive(*client, Join{.enter = {true, 0}});
  stall.unlock();
  settle();
  EXPECT_THAT(first->heard, ElementsAre("welcome", "room", "state 3"));
  EXPECT_THAT(second->heard, ElementsAre("error seat_taken"));
  EXPECT_THAT(north->heard, ElementsAre("room", "state 3"));
}

TEST(Archive, WritesThatWaitShareOneCommit) {
  UnreliableStore store;
  Archive archive(store);
  auto stall = store.stall();
  create_kalah_room(archive);
  store.commits.wait(0);
  for (int room = 0; room < 10; ++room) create_kalah_room(archive);

  stall.unlock();
  archive.stop();
  EXPECT_EQ(store.commits, 2);
}

TEST(Host, ADesertedRoomLeavesMemoryAndComesBack) {
  UnreliableStore store;
  const auto client = std::make_shared<FakeClient>();
  {
    Host host(store,
              {.threads = 2, .timing = {.sweep_interval = std::chrono::milliseconds(1), .linger = {}}});
    const std::string code = create_kalah_room(host.archive()).get();
    Shard& shard = host.shard_for(code);

    // Visits until a visit finds the room gone from memory.
    while (store.loads < 2) {
      std::promise<void> left;
      asio::post(shard.executor(), [&] {
        LiveRoom& room = shard.connect(code, client);
        client->heard.clear();
        client->on_state = [&](const nlohmann::json&) {
          asio::post(shard.executor(), [&] {
            room.disconnect(*client);
            left.set_value();
          });
        };
        room.receive(*client, Join{});
      });
      left.get_future().wait();
      std::this_thread::sleep_for(std::chrono::milliseconds(2));
    }
  }
  EXPECT_THAT(client->heard, ElementsAre("welcome", "room", "state 0"));
}

TEST_F(LiveRoomTest, PlayersWhoReturnToAnUnloadedRoomCanMove) {
  code = create_kalah_room(archive).get();
  const Join as_south{.token = std::string(40, 'S'), .enter = {true}};
  const Join as_north{.token = std::string(40, 'N'), .enter = {true}};
  const auto visit = [&](const char* move, const char* reply, Seq seq) {
    LiveRoom loaded(code, {archive, directory, bots, limits}, io.get_executor());
    for (const auto& client : {south, north}) loaded.connect(client);
    loaded.receive(*south, as_south);
    loaded.receive(*north, as_north);
    loaded.receive(*south, command::Play{move, seq});
    loaded.receive(*north, command::Play{reply, seq + 1});
    for (const auto& client : {south, north}) loaded.disconnect(*client);
    while (!loaded.is_deserted()) io.run_one();
  };
  visit("a1", "f2", 1);
  visit("d1", "e2", 3);
  EXPECT_THAT(south->heard, testing::Contains("state 5"));
}

}  // namespace
}  // namespace mancala::server
