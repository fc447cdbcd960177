#pragma once

namespace mancala::server::db {

/// Format 5. Each row has the `version` of its tournament that last changed it, so a server reads only what
/// is new.
inline constexpr const char* tournament_tables = R"(
    CREATE TABLE tournaments (
      id bigserial PRIMARY KEY,
      code text COLLATE "C" NOT NULL UNIQUE,
      settings text NOT NULL,
      progress text NOT NULL,
      listing text NOT NULL,
      status bigint NOT NULL,
      is_public bigint NOT NULL,
      version bigint NOT NULL DEFAULT 0,
      edits bigint NOT NULL DEFAULT 0,
      due_at bigint,
      changed_at bigint NOT NULL
    );
    CREATE INDEX due_tournaments ON tournaments (due_at) WHERE due_at IS NOT NULL;
    CREATE INDEX tournaments_by_status ON tournaments (status, changed_at);
    CREATE INDEX public_tournaments ON tournaments (status, changed_at) WHERE is_public = 1;
    CREATE TABLE tournament_staff (
      tournament bigint NOT NULL,
      person text COLLATE "C" NOT NULL,
      is_organiser bigint NOT NULL,
      PRIMARY KEY (tournament, person)
    );
    CREATE INDEX staff_by_person ON tournament_staff (person, tournament);
    CREATE TABLE entrants (
      tournament bigint NOT NULL,
      number bigint NOT NULL,
      version bigint NOT NULL,
      person text COLLATE "C" NOT NULL,
      name text NOT NULL,
      role bigint NOT NULL,
      status bigint NOT NULL,
      details text NOT NULL,
      room text,
      final_rank bigint,
      final_points bigint,
      PRIMARY KEY (tournament, number)
    );
    CREATE INDEX entrants_by_version ON entrants (tournament, version);
    CREATE INDEX entrants_by_person ON entrants (person, tournament);
    CREATE TABLE pairings (
      tournament bigint NOT NULL,
      number bigint NOT NULL,
      version bigint NOT NULL,
      room text COLLATE "C",
      details text NOT NULL,
      played text,
      has_orders bigint NOT NULL DEFAULT 0,
      PRIMARY KEY (tournament, number)
    );
    CREATE INDEX pairings_by_version ON pairings (tournament, version);
    CREATE INDEX pairings_by_room ON pairings (room);
    CREATE INDEX pairings_with_orders ON pairings (tournament) WHERE has_orders = 1;
    CREATE TABLE tournament_log (
      id bigserial PRIMARY KEY,
      tournament bigint NOT NULL,
      person text COLLATE "C" NOT NULL,
      line text NOT NULL,
      done_at bigint NOT NULL
    );
    CREATE INDEX log_by_tournament ON tournament_log (tournament, id);
    CREATE TABLE tournament_chat (
      id bigserial PRIMARY KEY,
      tournament bigint NOT NULL,
      person text COLLATE "C" NOT NULL,
      line text NOT NULL,
      said_at bigint NOT NULL
    );
    CREATE INDEX chat_by_tournament ON tournament_chat (tournament, id);
    CREATE INDEX chat_by_person ON tournament_chat (person, said_at);
)";

}  // namespace mancala::server::db
