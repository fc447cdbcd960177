#include "store/sqlite_store.hpp"

#include <fmt/format.h>

#include <limits>
#include <utility>

#include "store/folder_lock.hpp"
#include "store/schema.hpp"
#include "store/sqlite.hpp"

namespace mancala::server {
namespace {

class SqliteStore final : public Store {
 public:
  SqliteStore(std::unique_ptr<FolderLock> lock, const std::filesystem::path& file)
      : lock_(std::move(lock)), writer_(open_data_file(file)), reader_(open_data_file(file)) {}

  std::vector<bool> commit(std::span<const Append> group) override {
    try {
      std::vector<bool> taken;
      begin_.execute();
      for (const Append& append : group) taken.push_back(write(append));
      commit_.execute();
      return taken;
    } catch (...) {
      writer_.roll_back();
      throw;
    }
  }

  void save_uptime(std::int64_t uptime) override { update_uptime_.execute(uptime); }

  void put_transfer(const Transfer& transfer, std::int64_t now) override {
    delete_expired_transfers_.execute(now);
    insert_transfer_.execute(transfer.key, transfer.sealed_token, transfer.expires_at);
  }

  std::optional<std::string> take_transfer(std::string_view key, std::int64_t now) override {
    const auto taken = first_column(delete_transfer_.query(key, now));
    return taken.empty() ? std::nullopt : std::optional(taken.front());
  }

  std::vector<std::string> journal(std::string_view room) override {
    std::vector<std::string> entries;
    for (auto rows = select_entries_.query(room); rows.next();) {
      if (rows.number(0) != std::ssize(entries)) throw StoreError("a journal has lost an entry");
      entries.push_back(rows.text(1).value());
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

 private:
  static std::vector<std::string> first_column(sqlite::Rows rows) {
    std::vector<std::string> values;
    while (rows.next()) values.push_back(rows.text(0).value());
    return values;
  }

  bool write(const Append& append) {
    if (append.position == 0 && !insert_room_.execute(append.room)) return false;

    auto position = static_cast<std::int64_t>(append.position);
    for (const std::string& entry : append.entries) {
      // Journals have no gaps, so only the first position can be filled, and nothing needs undoing.
      if (!insert_entry_.execute(append.room, position++, entry)) return false;
    }
    if (append.summary) write_summary(append.room, *append.summary);
    if (append.uptime) save_uptime(*append.uptime);
    return true;
  }

  void write_summary(const std::string& room, const RoomSummary& summary) {
    update_room_.execute(room, summary.listing, std::int64_t{summary.timed_game_in_play ? 1 : 0});
    if (summary.record_id) upsert_game_.execute(room, summary.record_id, summary.finished_record);
    delete_seated_.execute(room);
    for (const std::string& person : summary.people) insert_seated_.execute(room, person);
  }

  std::unique_ptr<FolderLock> lock_;
  sqlite::Connection writer_;
  sqlite::Connection reader_;

  sqlite::Statement begin_{writer_, "BEGIN IMMEDIATE"};
  sqlite::Statement commit_{writer_, "COMMIT"};
  sqlite::Statement insert_room_{writer_, "INSERT INTO rooms (code) VALUES (?1) ON CONFLICT DO NOTHING"};
  sqlite::Statement insert_entry_{writer_, R"(
      INSERT INTO entries (room, position, entry) VALUES ((SELECT id FROM rooms WHERE code = ?1), ?2, ?3)
      ON CONFLICT DO NOTHING)"};
  sqlite::Statement update_room_{writer_, R"(
      UPDATE rooms SET listing = ?2, timed_game_in_play = ?3
      WHERE code = ?1 AND (listing IS NOT ?2 OR timed_game_in_play != ?3))"};
  sqlite::Statement delete_seated_{writer_,
                                   "DELETE FROM seated WHERE room = (SELECT id FROM rooms WHERE code = ?1)"};
  sqlite::Statement insert_seated_{writer_, R"(
      INSERT INTO seated (room, person) VALUES ((SELECT id FROM rooms WHERE code = ?1), ?2) ON CONFLICT DO NOTHING)"};
  sqlite::Statement update_uptime_{writer_, "UPDATE uptime SET milliseconds = ?1 WHERE milliseconds < ?1"};
  sqlite::Statement insert_transfer_{writer_, "INSERT INTO transfers VALUES (?1, ?2, ?3)"};
  sqlite::Statement delete_expired_transfers_{writer_, "DELETE FROM transfers WHERE expires_at <= ?1"};
  sqlite::Statement delete_transfer_{
      writer_, "DELETE FROM transfers WHERE key = ?1 AND expires_at > ?2 RETURNING sealed_token"};
  sqlite::Statement upsert_game_{writer_, R"(
      INSERT INTO games (room, record_id, finished_record) VALUES ((SELECT id FROM rooms WHERE code = ?1), ?2, ?3)
      ON CONFLICT (record_id) DO UPDATE SET finished_record = excluded.finished_record)"};

  sqlite::Statement select_entries_{reader_, R"(
      SELECT position, entry FROM entries WHERE room = (SELECT id FROM rooms WHERE code = ?1)
      ORDER BY position)"};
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

std::unique_ptr<Store> open_sqlite_store(const std::filesystem::path& folder) {
  auto lock = std::make_unique<FolderLock>(folder);
  const std::filesystem::path file = folder / data_file_name;
  try {
    return std::make_unique<SqliteStore>(std::move(lock), file);
  } catch (const StoreError& error) {
    throw StoreError(fmt::format("Cannot open the data file {}: {}.", file.string(), error.what()));
  }
}

}  // namespace mancala::server
