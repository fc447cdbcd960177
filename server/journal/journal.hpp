#pragma once

#include <atomic>

#include "journal/game_clock.hpp"
#include "journal/group_committer.hpp"
#include "journal/outbox.hpp"
#include "journal/room_repository.hpp"

namespace mancala::server {

/// One server's use of the journals in a store, which must outlive it.
struct Journal {
  explicit Journal(db::Database& store)
      : database(store),
        clock(Uptime(
            Millis(store.connect()->query("SELECT uptime FROM servers WHERE id = 0").at(0).number(0)))),
        outbox(store),
        committer(store, server, clock, outbox),
        repository(store, server, clock, committer) {}

  /// Finishes the commits in hand and refuses any more work.
  void stop() {
    committer.save_uptime();
    committer.stop();
    repository.stop();
    outbox.stop();
  }

  db::Database& database;
  std::atomic<ServerId> server = 0;  ///< A cluster sets it with each lease.
  GameClock clock;
  Outbox outbox;
  GroupCommitter committer;
  RoomRepository repository;
};

}  // namespace mancala::server
