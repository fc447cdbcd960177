#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <mutex>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "host/batch_worker.hpp"
#include "host/limits.hpp"
#include "host/uptime_clock.hpp"
#include "mancala/error.hpp"
#include "protocol/requests.hpp"
#include "room/room.hpp"
#include "store/store.hpp"

namespace mancala::server {

template <class T>
using Reply = std::function<void(Expected<T>)>;

Error no_such_room();
Error no_such_code();
/// Never sent to a client: it means that the room's connections should go to another server.
Error held_elsewhere();
Time current_time();

/// A room that this server has claimed. Its times are by this server's uptime.
struct HeldRoom {
  Room room;
  Millis time_offset{};  ///< What to add to them for the journal.
};

/// Rooms at rest: the store, on threads of its own so that the network never waits for a disk.
///
/// Any thread may call. A callback runs exactly once, on any thread and perhaps before the call
/// returns, so it should only post. A store that fails or is swamped gives `unavailable`.
class Archive {
 public:
  using Committed = std::function<void(std::optional<Error>)>;

  explicit Archive(Store& store);

  /// Replies with the new room's code, once it is stored.
  void create_room(const NewRoom& request, const PersonId& host, Reply<std::string> reply);
  /// Stores an outcome, in one commit with those of other rooms. `room` is as the outcome left it.
  void append(const std::string& code, const Room& room, Millis time_offset, const Outcome& outcome,
              Committed done);
  void load_room(std::string code, const Reply<HeldRoom>& reply);
  /// Claims the room, or says which other server has it.
  void locate(std::string code, const Reply<std::optional<Peer>>& reply);
  /// Those that no server is running.
  void rooms_with_timed_games(const Reply<std::vector<std::string>>& reply);
  /// Drops, a little at a time, all that is older than it should be kept.
  void expire(const Retention& retention);

  bool is_failing() const { return commits_failing_; }
  Uptime uptime() { return uptime_.now(); }
  void hold_clocks_for_a_peer(bool held) { uptime_.set_hindered(UptimeClock::Hindrance::Peer, held); }
  /// Call it about once a second while any clock runs. A crash then gives back at most that much.
  void save_uptime();

  // These reply with a document for HTTP.
  void latest_record(std::string code, const Reply<std::string>& reply);
  void record(std::string id, const Reply<std::string>& reply);
  void lobby(std::optional<std::int64_t> after, const Reply<std::string>& reply);
  void my_games(PersonId person, const Reply<std::string>& reply);
  void issue_transfer_code(const std::string& token, const Reply<std::string>& reply);
  void redeem_transfer_code(std::string code, const Reply<std::string>& reply);

  /// Finishes the work in hand and refuses any more.
  void stop();

 private:
  struct Commit {
    Append append;
    Committed done;
  };
  using Job = std::function<void()>;
  using Answering = std::function<Expected<std::string>()>;
  struct Reading {
    std::lock_guard<std::mutex> turn;
    Store& store;

    Store* operator->() const { return &store; }
  };
  using Write = std::variant<Commit, Job>;

  void write_batch(std::vector<Write>& writes);
  void try_writing(const Job& write);
  void write(Answering change, const Reply<std::string>& reply);
  template <class T, class Query>
  void read(BatchWorker<Job>& worker, Query query, const Reply<T>& reply);
  void compose(Answering query, const Reply<std::string>& reply);
  /// The store takes one read at a time: `reading()->journal(code)`.
  Reading reading() { return {std::lock_guard(reading_), store_}; }
  Expected<Room> replay_room(const std::string& code, Millis time_offset = {});
  Expected<std::string> replay_record(const std::string& code);

  Store& store_;
  UptimeClock uptime_;
  std::atomic<bool> saving_uptime_ = false;
  std::atomic<bool> commits_failing_ = false;
  std::atomic<bool> reads_failing_ = false;
  std::mutex reading_;
  BatchWorker<Write> writer_;
  // Apart, so that nobody waits for a room while someone else's record is replayed.
  BatchWorker<Job> loader_;
  BatchWorker<Job> composer_;
};

}  // namespace mancala::server
