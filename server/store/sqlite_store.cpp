#include "store/sqlite_store.hpp"

#include <fmt/format.h>

#include <limits>
#include <utility>

#include "store/folder_lock.hpp"
#include "store/schema.hpp"
#include "store/sqlite.hpp"

namespace mancala::server {
namespace {

std::vector<std::string> first_column(sqlite::Rows rows) {
  std::vector<std::string> values;
  while (rows.next()) values.push_back(rows.text(0).value());
  return values;
}

std::optional<std::int64_t> first_number(sqlite::Rows rows) {
  return rows.next() ? std::optional(rows.number(0)) : std::nullopt;
}

/// A transaction, or a part of one that is open.
class Savepoints {
 public:
  explicit Savepoints(sqlite::Connection& connection)
      : connection_(connection), begin_(connection, "SAVEPOINT work"), end_(connection, "RELEASE work") {}

  void run(const std::function<void()>& work) {
    try {
      begin_.execute();
      work();
      end_.execute();
    } catch (...) {
      connection_.roll_back();
      throw;
    }
  }

 private:
  sqlite::Connection& connection_;
  sqlite::Statement begin_;
  sqlite::Statement end_;
};

class SqliteStore final : public Store {
 public:
  SqliteStore(std::unique_ptr<FolderLock> lock, const std::filesystem::path& file)
      : lock_(std::move(lock)), writer_(open_data_file(file)), reader_(open_data_file(file)) {}

  std::vector<bool> commit(std::span<const Append> group) override {
    std::vector<bool> taken;
    write_as_one([&] {
      std::optional<std::int64_t> uptime;
      for (const Append& append : group) {
        taken.push_back(write(append));
        uptime = std::max(uptime, append.uptime);
      }
      if (uptime) save_uptime(*uptime);
    });
    return taken;
  }

  void write_as_one(const std::function<void()>& writes) override { writing_.run(writes); }
  void save_uptime(std::int64_t uptime) override { update_uptime_.execute(uptime); }

  void put_transfer(const Transfer& transfer, std::int64_t now) override {
    delete_expired_transfers_.execute(now);
    insert_transfer_.execute(transfer.key, transfer.sealed_token, transfer.expires_at);
  }

  std::optional<std::string> take_transfer(std::string_view key, std::int64_t now) override {
    const auto taken = first_column(delete_transfer_.query(key, now));
    return taken.empty() ? std::nullopt : std::optional(taken.front());
  }

  bool expire(const Expiry& expiry) override {
    const auto most = static_cast<std::int64_t>(expiry.most);
    bool dropped = false;
    write_as_one([&] {
      dropped = delete_old_games_.execute(expiry.finished_before, most);
      dropped |= drop_rooms(Stage::NeverStarted, expiry.never_started_before, most);
      dropped |= drop_rooms(Stage::BetweenGames, expiry.finished_before, most);
    });
    return dropped;
  }

  Tenure claim(std::string_view room, std::int64_t /*uptime*/) override {
    return {.time_offset = first_number(select_time_offset_.query(room)).value_or(0)};
  }

  std::vector<std::string> journal(std::string_view room) override {
    std::vector<std::string> entries;
    for (auto rows = select_entries_.query(room); rows.next();) {
      if (entries.empty()) entries.resize(rows.number(0) + 1);
      const auto entry = rows.text(1);
      if (!entry) throw StoreError("a journal has lost an entry");
      entries.at(rows.number(0)) = *entry;
    }
    return entries;
  }

  std::optional<StoredGame> game(std::string_view record_id) override {
    auto rows = select_game_.query(record_id);
    if (!rows.next()) return std::nullopt;
    return StoredGame{rows.text(0).value(), rows.text(1)};
  }

  LobbyPage lobby(std::optional<std::int64_t> after, std::size_t limit) override {
    LobbyPage page;
    std::int64_t last = after.value_or(std::numeric_limits<std::int64_t>::max());
    for (auto rows = select_listings_.query(last); rows.next();) {
      if (page.listings.size() == limit) {
        page.next = last;
        break;
      }
      last = rows.number(0);
      page.listings.push_back(rows.text(1).value());
    }
    return page;
  }

  std::vector<std::string> rooms_of(std::string_view person, std::size_t limit) override {
    return first_column(select_rooms_of_.query(person, static_cast<std::int64_t>(limit)));
  }

  std::vector<std::string> rooms_with_timed_games() override {
    return first_column(select_timed_rooms_.query());
  }
  std::int64_t uptime() override { return reader_.number("SELECT milliseconds FROM uptime"); }
  bool is_empty() override { return reader_.number("SELECT NOT EXISTS (SELECT * FROM rooms)") != 0; }

  void read_whole(const std::function<void(Append)>& on_room,
                  const std::function<void(const Transfer&)>& on_transfer) override {
    sqlite::Statement rooms(reader_, R"(
        SELECT id, code, listing, timed_game_in_play, stage, changed_at, time_offset + (SELECT milliseconds FROM uptime)
        FROM rooms ORDER BY id)");
    sqlite::Statement games(
        reader_, "SELECT record_id, finished_record, changed_at FROM games WHERE room = ?1 ORDER BY id");
    sqlite::Statement people(reader_, "SELECT person FROM seated WHERE room = ?1 ORDER BY person");
    sqlite::Statement transfers(reader_, "SELECT key, sealed_token, expires_at FROM transfers ORDER BY key");
    Savepoints(reader_).run([&] {
      for (auto room = rooms.query(); room.next();) {
        RoomSummary summary{room.text(2),
                            {},
                            first_column(people.query(room.number(0))),
                            room.number(3) != 0,
                            static_cast<Stage>(room.number(4)),
                            room.number(5)};
        for (auto game = games.query(room.number(0)); game.next();)
          summary.games.push_back({game.text(0).value(), game.text(1), game.number(2)});
        const std::string code = room.text(1).value();
        on_room({.room = code,
                 .entries = journal(code),
                 .summary = std::move(summary),
                 .room_time = room.number(6)});
      }
      for (auto row = transfers.query(); row.next();)
        on_transfer({row.text(0).value(), row.text(1).value(), row.number(2)});
    });
  }

 private:
  struct JournalEnd {
    std::int64_t room;
    std::int64_t length;
    std::int64_t last;
  };

  std::optional<JournalEnd> open_journal(const Append& append) {
    if (append.position == 0) {
      if (!insert_room_.execute(append.room, append.room_time)) return std::nullopt;
      const std::int64_t room = writer_.last_inserted_id();
      insert_journal_.execute(room);
      return JournalEnd{room, 0, 0};
    }
    auto row = select_journal_.query(append.room);
    if (!row.next()) return std::nullopt;
    return JournalEnd{row.number(0), row.number(1), row.number(2)};
  }

  bool write(const Append& append) {
    std::optional<JournalEnd> end = open_journal(append);
    if (!end || std::cmp_not_equal(end->length, append.position)) return false;
    for (const std::string& entry : append.entries) {
      insert_entry_.execute(end->last, entry);
      end->last = writer_.last_inserted_id();
    }
    update_journal_.execute(end->room, end->length + std::ssize(append.entries), end->last);
    if (append.summary) write_summary(end->room, *append.summary);
    return true;
  }

  void write_summary(std::int64_t room, const RoomSummary& summary) {
    update_room_.execute(room, summary.listing, std::int64_t{summary.timed_game_in_play ? 1 : 0},
                         static_cast<std::int64_t>(summary.stage), summary.changed_at);
    for (const GameSummary& game : summary.games)
      upsert_game_.execute(room, game.record_id, game.finished_record, game.changed_at);
    delete_seated_.execute(room);
    for (const std::string& person : summary.people) insert_seated_.execute(room, person);
  }

  bool drop_rooms(Stage stage, std::int64_t before, std::int64_t most) {
    std::vector<std::int64_t> rooms;
    for (auto rows = delete_idle_rooms_.query(static_cast<std::int64_t>(stage), before, most); rows.next();)
      rooms.push_back(rows.number(0));
    for (const std::int64_t room : rooms) {
      for (sqlite::Statement* remains : {&delete_entries_, &delete_journal_, &delete_games_, &delete_seated_})
        remains->execute(room);
    }
    return !rooms.empty();
  }

  std::unique_ptr<FolderLock> lock_;
  sqlite::Connection writer_;
  sqlite::Connection reader_;
  Savepoints writing_{writer_};

  sqlite::Statement insert_room_{
      writer_, "INSERT INTO rooms (code, time_offset) VALUES (?1, ?2) ON CONFLICT DO NOTHING"};
  sqlite::Statement insert_journal_{writer_, "INSERT INTO journals VALUES (?1, 0, 0)"};
  sqlite::Statement select_journal_{
      writer_, "SELECT room, length, last FROM journals JOIN rooms ON id = room WHERE code = ?1"};
  sqlite::Statement insert_entry_{writer_, "INSERT INTO entries (previous, entry) VALUES (?1, ?2)"};
  sqlite::Statement update_journal_{writer_, "UPDATE journals SET length = ?2, last = ?3 WHERE room = ?1"};
  sqlite::Statement update_room_{
      writer_,
      "UPDATE rooms SET listing = ?2, timed_game_in_play = ?3, stage = ?4, changed_at = ?5 WHERE id = ?1"};
  sqlite::Statement delete_seated_{writer_, "DELETE FROM seated WHERE room = ?1"};
  sqlite::Statement insert_seated_{writer_, "INSERT OR IGNORE INTO seated (room, person) VALUES (?1, ?2)"};
  sqlite::Statement update_uptime_{writer_, "UPDATE uptime SET milliseconds = ?1 WHERE milliseconds < ?1"};
  sqlite::Statement insert_transfer_{writer_, "INSERT INTO transfers VALUES (?1, ?2, ?3)"};
  sqlite::Statement delete_expired_transfers_{writer_, "DELETE FROM transfers WHERE expires_at <= ?1"};
  sqlite::Statement delete_transfer_{
      writer_, "DELETE FROM transfers WHERE key = ?1 AND expires_at > ?2 RETURNING sealed_token"};
  sqlite::Statement upsert_game_{writer_, R"(
      INSERT INTO games (room, record_id, finished_record, changed_at) VALUES (?1, ?2, ?3, ?4)
      ON CONFLICT (record_id) DO UPDATE SET finished_record = ?3, changed_at = ?4 WHERE finished_record IS NULL)"};
  sqlite::Statement delete_old_games_{writer_, R"(
      DELETE FROM games WHERE id IN (
        SELECT id FROM games INDEXED BY finished WHERE finished_record IS NOT NULL AND changed_at < ?1 LIMIT ?2))"};
  sqlite::Statement delete_idle_rooms_{writer_, R"(
      DELETE FROM rooms WHERE id IN (
        SELECT id FROM rooms INDEXED BY idle WHERE stage != 1 AND stage = ?1 AND changed_at < ?2 LIMIT ?3)
      RETURNING id)"};
  sqlite::Statement delete_entries_{writer_, R"(
      WITH RECURSIVE chain (id) AS (
        SELECT last FROM journals WHERE room = ?1 UNION SELECT previous FROM entries JOIN chain USING (id))
      DELETE FROM entries WHERE id IN chain)"};
  sqlite::Statement delete_journal_{writer_, "DELETE FROM journals WHERE room = ?1"};
  sqlite::Statement delete_games_{writer_, "DELETE FROM games WHERE room = ?1"};

  sqlite::Statement select_time_offset_{reader_, "SELECT time_offset FROM rooms WHERE code = ?1"};
  // From the last entry back to the first.
  sqlite::Statement select_entries_{reader_, R"(
      WITH RECURSIVE chain (position, id) AS (
        SELECT length - 1, last FROM journals WHERE room = (SELECT id FROM rooms WHERE code = ?1)
        UNION ALL SELECT position - 1, previous FROM entries JOIN chain USING (id) WHERE position > 0)
      SELECT position, (SELECT entry FROM entries WHERE entries.id = chain.id) FROM chain)"};
  sqlite::Statement select_game_{reader_, R"(
      SELECT code, finished_record FROM games JOIN rooms ON rooms.id = games.room WHERE record_id = ?1)"};
  sqlite::Statement select_rooms_of_{reader_, R"(
      SELECT code FROM seated JOIN rooms ON rooms.id = seated.room WHERE person = ?1 ORDER BY room DESC LIMIT ?2)"};
  sqlite::Statement select_timed_rooms_{reader_,
                                        "SELECT code FROM rooms INDEXED BY timed WHERE timed_game_in_play"};
  // Naming the index makes it an error, not a slowdown, if this query would ever pass finished rooms.
  sqlite::Statement select_listings_{reader_, R"(
      SELECT id, listing FROM rooms INDEXED BY lobby WHERE listing IS NOT NULL AND id < ?1 ORDER BY id DESC)"};
};

}  // namespace

std::unique_ptr<Store> open_sqlite_store(const std::filesystem::path& folder, Access access) {
  auto lock = access == Access::Sole ? std::make_unique<FolderLock>(folder) : nullptr;
  const std::filesystem::path file = folder / data_file_name;
  try {
    if (!lock && !std::filesystem::exists(file)) throw StoreError("there is no such file");
    return std::make_unique<SqliteStore>(std::move(lock), file);
  } catch (const StoreError& error) {
    throw StoreError(fmt::format("Cannot open the data file {}: {}.", file.string(), error.what()));
  }
}

}  // namespace mancala::server
