#include "store/postgres_schema.hpp"

#include <fmt/format.h>

#include <array>

#include "store/store.hpp"

namespace mancala::server {
namespace {

// Step n takes a database from format n to n + 1, as in schema.cpp.
//
// A server owns a room while `rooms.owner` names it and it has a row in `leases`. Whatever a server writes
// is one statement that first locks that row. So a lease cannot end in the middle of a write, nothing is
// written after it has ended, and a server that hangs holds no lock.
constexpr std::array postgres_migrations = {R"sql(
  CREATE TABLE servers (id bigserial PRIMARY KEY, uptime bigint NOT NULL);
  CREATE TABLE leases (
    server bigint PRIMARY KEY,
    address text NOT NULL,
    secret text NOT NULL,
    renewed timestamptz NOT NULL DEFAULT clock_timestamp(),
    live_rooms text NOT NULL DEFAULT ''
  );

  CREATE TABLE rooms (
    id bigserial PRIMARY KEY,
    code text COLLATE "C" NOT NULL UNIQUE,
    listing text,
    timed_game_in_play boolean NOT NULL DEFAULT false,
    stage integer NOT NULL DEFAULT 0,
    changed_at bigint NOT NULL DEFAULT 0,
    owner bigint,
    time_offset bigint NOT NULL
  );
  CREATE INDEX lobby ON rooms (id) WHERE listing IS NOT NULL;
  CREATE INDEX timed ON rooms (id) WHERE timed_game_in_play;
  CREATE INDEX idle ON rooms (stage, changed_at) WHERE stage != 1;

  CREATE TABLE entries (room bigint, position bigint, entry text NOT NULL, PRIMARY KEY (room, position));

  CREATE TABLE games (
    id bigserial,
    record_id text COLLATE "C" PRIMARY KEY,
    room bigint NOT NULL,
    finished_record text,
    changed_at bigint NOT NULL
  );
  CREATE INDEX games_by_room ON games (room);
  CREATE INDEX finished ON games (changed_at) WHERE finished_record IS NOT NULL;

  CREATE TABLE seated (person text COLLATE "C", room bigint, PRIMARY KEY (person, room));
  CREATE INDEX seated_by_room ON seated (room);

  CREATE TABLE transfers (key text COLLATE "C" PRIMARY KEY, sealed_token text NOT NULL, expires_at bigint NOT NULL);

  CREATE FUNCTION hold_lease(me bigint, uptime_now bigint) RETURNS void LANGUAGE plpgsql AS $$
  BEGIN
    PERFORM FROM leases WHERE server = me FOR KEY SHARE;
    IF NOT FOUND THEN RAISE 'this server has no lease'; END IF;
    UPDATE servers SET uptime = uptime_now WHERE id = me AND uptime < uptime_now;
  END $$;

  -- Server 0 is a tool, which can only create rooms.
  CREATE FUNCTION append_group(me bigint, uptime_now bigint, appends jsonb) RETURNS SETOF boolean
  LANGUAGE plpgsql AS $$
  DECLARE
    a jsonb;
    s jsonb;
    first bigint;
    room_id bigint;
  BEGIN
    IF me != 0 THEN PERFORM hold_lease(me, uptime_now); END IF;
    FOR a IN SELECT jsonb_array_elements(appends) LOOP
      first := a->'position';
      IF first = 0 THEN
        INSERT INTO rooms (code, time_offset) VALUES (a->>'room', (a->'room_time')::bigint)
        ON CONFLICT DO NOTHING RETURNING id INTO room_id;
      ELSE
        SELECT id INTO room_id FROM rooms WHERE code = a->>'room' AND owner = me FOR NO KEY UPDATE;
      END IF;
      IF room_id IS NULL OR EXISTS (SELECT FROM entries WHERE room = room_id AND position = first) THEN
        RETURN NEXT false;
        CONTINUE;
      END IF;

      INSERT INTO entries SELECT room_id, first + n - 1, entry
      FROM jsonb_array_elements_text(a->'entries') WITH ORDINALITY AS e (entry, n);
      s := a->'summary';
      IF s IS NOT NULL THEN
        UPDATE rooms SET listing = s->>'listing', timed_game_in_play = (s->'timed')::boolean,
          stage = (s->'stage')::integer, changed_at = (s->'changed_at')::bigint WHERE id = room_id;
        INSERT INTO games (record_id, room, finished_record, changed_at)
        SELECT g->>0, room_id, g->>1, (g->2)::bigint FROM jsonb_array_elements(s->'games') AS g
        ON CONFLICT (record_id) DO UPDATE SET finished_record = excluded.finished_record, changed_at = excluded.changed_at
        WHERE games.finished_record IS NULL;
        DELETE FROM seated WHERE room = room_id;
        INSERT INTO seated SELECT DISTINCT jsonb_array_elements_text(s->'people'), room_id;
      END IF;
      RETURN NEXT true;
    END LOOP;
  END $$;

  -- A room's time goes on from where its last owner's uptime stopped.
  CREATE FUNCTION claim_room(me bigint, uptime_now bigint, room_code text)
  RETURNS TABLE (holder bigint, holder_address text, holder_secret text, room_offset bigint) LANGUAGE plpgsql AS $$
  BEGIN
    SELECT owner, time_offset INTO holder, room_offset FROM rooms WHERE code = room_code FOR NO KEY UPDATE;
    IF NOT FOUND THEN RETURN; END IF;
    SELECT address, secret INTO holder_address, holder_secret FROM leases WHERE server = holder;
    IF NOT FOUND THEN
      PERFORM hold_lease(me, uptime_now);
      room_offset := room_offset + coalesce((SELECT uptime FROM servers WHERE id = holder), 0) - uptime_now;
      holder := me;
      UPDATE rooms SET owner = me, time_offset = room_offset WHERE code = room_code;
    END IF;
    RETURN NEXT;
  END $$;

  -- Just after the database starts, every lease is overdue through no fault of its holder.
  CREATE FUNCTION renew_lease(me bigint, uptime_now bigint, rooms_now text, term interval) RETURNS SETOF leases
  LANGUAGE plpgsql AS $$
  BEGIN
    UPDATE leases SET renewed = clock_timestamp(), live_rooms = rooms_now WHERE server = me;
    IF NOT FOUND THEN RETURN; END IF;
    PERFORM hold_lease(me, uptime_now);
    DELETE FROM leases WHERE server IN (
      SELECT server FROM leases WHERE greatest(renewed, pg_postmaster_start_time()) < clock_timestamp() - term
      FOR UPDATE SKIP LOCKED);
    RETURN QUERY SELECT * FROM leases;
  END $$;

  CREATE FUNCTION expire(never_started_before bigint, finished_before bigint, most bigint) RETURNS boolean
  LANGUAGE plpgsql AS $$
  DECLARE
    gone bigint[];
  BEGIN
    IF NOT pg_try_advisory_xact_lock(hashtext('mancala expire')) THEN RETURN false; END IF;
    gone := ARRAY(SELECT id FROM rooms WHERE stage = 0 AND changed_at < never_started_before LIMIT most FOR UPDATE SKIP LOCKED)
         || ARRAY(SELECT id FROM rooms WHERE stage = 2 AND changed_at < finished_before LIMIT most FOR UPDATE SKIP LOCKED);
    DELETE FROM rooms WHERE id = ANY (gone);
    DELETE FROM entries WHERE room = ANY (gone);
    DELETE FROM seated WHERE room = ANY (gone);
    DELETE FROM games WHERE room = ANY (gone);
    DELETE FROM games WHERE record_id IN (
      SELECT record_id FROM games WHERE finished_record IS NOT NULL AND changed_at < finished_before LIMIT most
      FOR UPDATE SKIP LOCKED);
    RETURN FOUND OR cardinality(gone) > 0;
  END $$;
)sql"};

}  // namespace

void prepare_database(postgres::Connection& connection) {
  connection.execute("BEGIN; SELECT pg_advisory_xact_lock(hashtext('mancala schema'))");
  if (!connection.query("SELECT to_regnamespace('mancala') IS NOT NULL").flag(0, 0))
    connection.execute("CREATE SCHEMA mancala");
  connection.execute("CREATE TABLE IF NOT EXISTS formats (version integer PRIMARY KEY)");
  std::int64_t format = connection.query("SELECT coalesce(max(version), 0) FROM formats").number(0, 0);
  if (format > std::ssize(postgres_migrations)) {
    connection.hang_up();
    throw StoreError(fmt::format("a newer release wrote it, in format {}, and this one reads up to format {}",
                                 format, postgres_migrations.size()));
  }
  for (; format < std::ssize(postgres_migrations); ++format) {
    connection.execute(postgres_migrations.at(format));
    connection.query("INSERT INTO formats VALUES ($1)", format + 1);
  }
  connection.execute("COMMIT");
}

}  // namespace mancala::server
