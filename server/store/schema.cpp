#include "store/schema.hpp"

#include <fmt/format.h>

#include <array>
#include <cstdint>

#include "store/store.hpp"

namespace mancala::server {
namespace {

constexpr std::int64_t application_id = 0x4D4E434C;  // "MNCL"

// Step n takes a file from format n to n + 1. Add steps, and never edit one that was released.
// A new kind of journal entry needs a step too, if only an empty one, to keep older releases out.
constexpr std::array migrations = {
    // A commit costs by the pages that it writes. So all rooms' entries go at the end of one table, with
    // no index: each names the one before it, and the narrow table `journals` names each room's last.
    R"(
      CREATE TABLE rooms (
        id INTEGER PRIMARY KEY,
        code TEXT NOT NULL UNIQUE,
        listing TEXT,
        timed_game_in_play INTEGER NOT NULL DEFAULT 0,
        stage INTEGER NOT NULL DEFAULT 0,
        changed_at INTEGER NOT NULL DEFAULT 0,
        time_offset INTEGER NOT NULL
      ) STRICT;
      CREATE INDEX idle ON rooms (stage, changed_at) WHERE stage != 1;
      CREATE INDEX lobby ON rooms (id) WHERE listing IS NOT NULL;
      CREATE INDEX timed ON rooms (id) WHERE timed_game_in_play;

      CREATE TABLE entries (id INTEGER PRIMARY KEY, previous INTEGER NOT NULL, entry TEXT NOT NULL) STRICT;
      CREATE TABLE journals (room INTEGER PRIMARY KEY, length INTEGER NOT NULL, last INTEGER NOT NULL) STRICT;

      CREATE TABLE games (
        id INTEGER PRIMARY KEY,
        record_id TEXT NOT NULL UNIQUE,
        room INTEGER NOT NULL,
        finished_record TEXT,
        changed_at INTEGER NOT NULL
      ) STRICT;
      CREATE INDEX games_by_room ON games (room);
      CREATE INDEX finished ON games (changed_at) WHERE finished_record IS NOT NULL;

      CREATE TABLE seated (
        person TEXT NOT NULL,
        room INTEGER NOT NULL,
        PRIMARY KEY (person, room)
      ) STRICT, WITHOUT ROWID;
      CREATE INDEX seated_by_room ON seated (room);

      CREATE TABLE transfers (
        key TEXT PRIMARY KEY,
        sealed_token TEXT NOT NULL,
        expires_at INTEGER NOT NULL
      ) STRICT, WITHOUT ROWID;
      CREATE INDEX transfers_by_expiry ON transfers (expires_at);

      CREATE TABLE uptime (milliseconds INTEGER NOT NULL) STRICT;
      INSERT INTO uptime VALUES (0);
    )",
};

std::int64_t format_of(sqlite::Connection& connection) {
  const std::int64_t owner = connection.number("PRAGMA application_id");
  const std::int64_t format = connection.number("PRAGMA user_version");
  const bool is_blank = connection.number("SELECT count(*) FROM sqlite_schema") == 0;
  if (is_blank && owner == 0 && format == 0) return 0;

  if (owner != application_id || format < 1) throw StoreError("it is not a Mancala data file");
  if (format > std::ssize(migrations)) {
    throw StoreError(fmt::format("a newer release wrote it, in format {}, and this one reads up to format {}",
                                 format, migrations.size()));
  }
  return format;
}

}  // namespace

sqlite::Connection open_data_file(const std::filesystem::path& file) {
  sqlite::Connection connection(file);
  std::int64_t format = format_of(connection);
  connection.claim();
  for (; format < std::ssize(migrations); ++format) {
    connection.execute(fmt::format("BEGIN; {} PRAGMA application_id = {}; PRAGMA user_version = {}; COMMIT",
                                   migrations.at(format), application_id, format + 1));
  }
  return connection;
}

}  // namespace mancala::server
