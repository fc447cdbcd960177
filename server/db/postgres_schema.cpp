#include <fmt/format.h>

#include "db/dialect_schemas.hpp"

namespace mancala::server::db {
namespace {

// A server owns a room while `rooms.owner` names it and it has a row in `leases`. Each transaction that
// writes to a journal first locks that row. So a lease cannot end in the middle of a write, and nothing is
// written after it has ended.
constexpr const char* lease_functions = R"sql(
  CREATE FUNCTION lock_lease(me bigint) RETURNS void LANGUAGE plpgsql AS $$
  BEGIN
    PERFORM FROM leases WHERE server = me FOR KEY SHARE;
    IF NOT FOUND THEN RAISE 'this server has no lease'; END IF;
  END $$;

  CREATE FUNCTION save_uptime(me bigint, uptime_now bigint) RETURNS void LANGUAGE sql AS $$
    UPDATE servers SET uptime = uptime_now WHERE id = me AND uptime < uptime_now
  $$;

  -- Gives each append's room, or null if it is refused. A room that is locked keeps no other waiting.
  CREATE FUNCTION append_entries(me bigint, appends jsonb) RETURNS SETOF bigint
  LANGUAGE plpgsql AS $$
  DECLARE
    a jsonb;
    first bigint;
    room_id bigint;
    tail bigint;
    line text;
  BEGIN
    PERFORM lock_lease(me);
    FOR a IN SELECT jsonb_array_elements(appends) LOOP
      first := a->'position';
      IF first = 0 THEN
        INSERT INTO rooms (code, time_offset) VALUES (a->>'room', 0) ON CONFLICT DO NOTHING RETURNING id INTO room_id;
        IF FOUND THEN INSERT INTO journals (room, length, last) VALUES (room_id, 0, 0); END IF;
      ELSE
        SELECT id INTO room_id FROM rooms WHERE code = a->>'room' AND owner = me FOR NO KEY UPDATE SKIP LOCKED;
      END IF;
      SELECT last INTO tail FROM journals WHERE room = room_id AND length = first;
      IF NOT FOUND THEN
        RETURN NEXT NULL;
        CONTINUE;
      END IF;

      FOR line IN SELECT jsonb_array_elements_text(a->'entries') LOOP
        INSERT INTO entries (previous, entry) VALUES (tail, line) RETURNING id INTO tail;
      END LOOP;
      UPDATE journals SET length = first + jsonb_array_length(a->'entries'), last = tail,
        turn = (a->>'turn')::bigint, state = a->>'state' WHERE room = room_id;
      RETURN NEXT room_id;
    END LOOP;
  END $$;

  -- A room's time goes on from where its last owner's uptime stopped. The caller has locked the room.
  CREATE FUNCTION move_room(me bigint, uptime_now bigint, room_id bigint, holder bigint) RETURNS void
  LANGUAGE plpgsql AS $$
  DECLARE
    shift bigint := uptime_now - coalesce((SELECT uptime FROM servers WHERE id = holder), 0);
  BEGIN
    UPDATE rooms SET owner = me, time_offset = time_offset - shift WHERE id = room_id;
    UPDATE deadlines SET server = me, due = due + shift WHERE room = room_id;
  END $$;

  -- The lock also waits for any commit that is in doubt, so the journal can be trusted afterwards.
  CREATE FUNCTION own_room(me bigint, uptime_now bigint, room_code text) RETURNS SETOF leases
  LANGUAGE plpgsql AS $$
  DECLARE
    room_id bigint;
    holder bigint;
  BEGIN
    SELECT id, owner INTO room_id, holder FROM rooms WHERE code = room_code FOR NO KEY UPDATE;
    IF NOT FOUND THEN RETURN; END IF;
    RETURN QUERY SELECT * FROM leases WHERE server = holder;
    IF FOUND THEN RETURN; END IF;
    PERFORM lock_lease(me);
    PERFORM move_room(me, uptime_now, room_id, holder);
    PERFORM save_uptime(me, uptime_now);
  END $$;

  -- Takes rooms that have a deadline and no owner to wake them.
  CREATE FUNCTION adopt_rooms(me bigint, uptime_now bigint, most bigint) RETURNS bigint LANGUAGE plpgsql AS $$
  DECLARE
    holder bigint;
    room_id bigint;
    taken bigint := 0;
  BEGIN
    PERFORM lock_lease(me);
    FOR holder IN SELECT id FROM servers WHERE id NOT IN (SELECT server FROM leases) LOOP
      FOR room_id IN SELECT id FROM rooms WHERE owner = holder
        AND id = ANY (ARRAY(SELECT room FROM deadlines WHERE server = holder ORDER BY due LIMIT most - taken))
        FOR NO KEY UPDATE SKIP LOCKED
      LOOP
        PERFORM move_room(me, uptime_now, room_id, holder);
        taken := taken + 1;
      END LOOP;
    END LOOP;
    PERFORM save_uptime(me, uptime_now);
    RETURN taken;
  END $$;

  -- Just after the database starts, every lease is overdue through no fault of its holder.
  CREATE FUNCTION extend_lease(me bigint, uptime_now bigint, rooms_now text, term interval) RETURNS SETOF leases
  LANGUAGE plpgsql AS $$
  BEGIN
    UPDATE leases SET renewed = clock_timestamp(), live_rooms = rooms_now WHERE server = me;
    IF NOT FOUND THEN RETURN; END IF;
    PERFORM save_uptime(me, uptime_now);
    DELETE FROM leases WHERE server IN (
      SELECT server FROM leases WHERE greatest(renewed, pg_postmaster_start_time()) < clock_timestamp() - term
      FOR UPDATE SKIP LOCKED);
    RETURN QUERY SELECT * FROM leases;
  END $$;
)sql";

}  // namespace

// Its functions are left out, since the next format drops them.
std::string postgres_format_1() {
  return R"sql(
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
)sql";
}

// Entries are numbered room by room, so one that was lost leaves a gap in its own room's chain alone.
std::string_view postgres_format_1_as_sqlites() {
  return R"sql(
  WITH journals AS (
    SELECT room, length, (sum(length) OVER (ORDER BY room))::bigint AS last
    FROM (SELECT room, max(position) + 1 AS length FROM mancala.entries GROUP BY room) AS lengths),
  entries AS (
    SELECT last - length + position + 1 AS id,
      CASE position WHEN 0 THEN 0 ELSE last - length + position END AS previous, entry
    FROM mancala.entries JOIN journals USING (room)),
  rooms AS (
    SELECT id, code, listing, timed_game_in_play, stage, changed_at,
      time_offset + coalesce((SELECT uptime FROM servers WHERE servers.id = owner), 0) AS time_offset
    FROM mancala.rooms),
  uptime AS (SELECT 0 AS milliseconds)
)sql";
}

// The old functions go, so that a server of the earlier release which was only hanging can write nothing.
std::string postgres_format_2() {
  return fmt::format(R"sql(
  DROP FUNCTION IF EXISTS hold_lease, append_group, claim_room, renew_lease, expire;
  DELETE FROM leases;

  CREATE TABLE journals (room bigint PRIMARY KEY, length bigint NOT NULL, last bigint NOT NULL);
  INSERT INTO journals {0} SELECT * FROM journals;
  CREATE TABLE chained AS {0} SELECT * FROM entries;
  DROP TABLE entries;
  ALTER TABLE chained RENAME TO entries;
  ALTER TABLE entries ADD PRIMARY KEY (id), ALTER previous SET NOT NULL, ALTER entry SET NOT NULL;
  ALTER TABLE entries ALTER id ADD GENERATED BY DEFAULT AS IDENTITY;
  SELECT setval(pg_get_serial_sequence('entries', 'id'), max(id)) FROM entries;

  ALTER TABLE servers ADD COLUMN latest_entry bigint NOT NULL DEFAULT 0;
  INSERT INTO servers VALUES (0, 0);
  UPDATE rooms SET owner = 0 WHERE owner IS NULL;
  ALTER TABLE rooms ALTER owner SET DEFAULT 0, ALTER owner SET NOT NULL;
  CREATE UNIQUE INDEX games_by_id ON games (id);
  {1}
)sql",
                     postgres_format_1_as_sqlites(), lease_functions);
}

}  // namespace mancala::server::db
