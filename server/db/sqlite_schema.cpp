#include "db/dialect_schemas.hpp"

namespace mancala::server::db {

// A commit costs by the pages that it writes. So all rooms' entries go at the end of one table, with
// no index: each names the one before it, and the narrow table `journals` names each room's last.
std::string sqlite_format_1() {
  return R"(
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
  )";
}

std::string sqlite_format_2() {
  return R"(
    CREATE TABLE servers (id INTEGER PRIMARY KEY, uptime INTEGER NOT NULL, latest_entry INTEGER NOT NULL DEFAULT 0) STRICT;
    INSERT INTO servers SELECT 0, milliseconds, (SELECT coalesce(max(last), 0) FROM journals) FROM uptime;
    DROP TABLE uptime;
    ALTER TABLE rooms ADD COLUMN owner INTEGER NOT NULL DEFAULT 0;
  )";
}

}  // namespace mancala::server::db
