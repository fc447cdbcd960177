#pragma once

namespace mancala::server::db {

/// Format 4: accounts, history, ratings and moderation. Ratings are in billionths, since a store has only
/// whole numbers.
inline constexpr const char* people_tables = R"(
    ALTER TABLE players ADD COLUMN ruleset text NOT NULL DEFAULT '';
    ALTER TABLE players ADD COLUMN outcome bigint NOT NULL DEFAULT 0;
    ALTER TABLE players ADD COLUMN is_listed bigint NOT NULL DEFAULT 0;
    ALTER TABLE players ADD COLUMN is_seen bigint NOT NULL DEFAULT 1;
    CREATE INDEX players_by_ruleset ON players (person, ruleset, ended_at, game);
    CREATE INDEX listed_players ON players (person, ended_at, game) WHERE is_listed = 1;
    CREATE INDEX unseen_results ON players (person, ended_at, game) WHERE is_seen = 0;
    CREATE TABLE meetings (
      person text COLLATE "C" NOT NULL,
      opponent text COLLATE "C" NOT NULL,
      ended_at bigint NOT NULL,
      game bigint NOT NULL,
      PRIMARY KEY (person, opponent, ended_at, game)
    ) WITHOUT ROWID;
    CREATE TABLE sitters (person text COLLATE "C" NOT NULL, room bigint NOT NULL, PRIMARY KEY (person, room)) WITHOUT ROWID;
    CREATE INDEX sitters_by_room ON sitters (room);
    CREATE TABLE aliases (guest text COLLATE "C" PRIMARY KEY, account text COLLATE "C" NOT NULL) WITHOUT ROWID;
    CREATE INDEX aliases_by_account ON aliases (account);

    CREATE TABLE errands (
      id bigserial PRIMARY KEY,
      kind text NOT NULL,
      subject text COLLATE "C" NOT NULL,
      progress bigint NOT NULL DEFAULT 0,
      failures bigint NOT NULL DEFAULT 0,
      not_before bigint NOT NULL
    );
    CREATE INDEX errands_by_time ON errands (not_before);
    CREATE INDEX errands_by_subject ON errands (subject);

    CREATE TABLE accounts (
      person text COLLATE "C" PRIMARY KEY,
      username text NOT NULL,
      folded text COLLATE "C" NOT NULL UNIQUE,
      password_hash text NOT NULL,
      recovery_hash text NOT NULL,
      is_operator bigint NOT NULL DEFAULT 0,
      is_program bigint NOT NULL DEFAULT 0,
      joined_at bigint NOT NULL
    );
    CREATE TABLE taken_names (skeleton text COLLATE "C" PRIMARY KEY, person text COLLATE "C" NOT NULL) WITHOUT ROWID;
    CREATE INDEX taken_names_by_person ON taken_names (person);
    CREATE TABLE sessions (
      key text COLLATE "C" PRIMARY KEY,
      person text COLLATE "C",
      device text NOT NULL DEFAULT '',
      network text NOT NULL DEFAULT '',
      began_at bigint NOT NULL DEFAULT 0,
      used_at bigint NOT NULL DEFAULT 0,
      has_ended bigint NOT NULL DEFAULT 0
    );
    CREATE INDEX sessions_by_person ON sessions (person, has_ended, used_at);
    CREATE TABLE invitations (key text COLLATE "C" PRIMARY KEY, uses_left bigint NOT NULL, expires_at bigint NOT NULL);
    CREATE TABLE visits (
      person text COLLATE "C" PRIMARY KEY,
      name text NOT NULL DEFAULT '',
      folded text COLLATE "C" NOT NULL DEFAULT '',
      address text COLLATE "C" NOT NULL DEFAULT '',
      seen_at bigint NOT NULL,
      barred_until bigint
    );
    CREATE INDEX visits_by_time ON visits (seen_at, person);
    CREATE INDEX visits_by_name ON visits (folded) WHERE folded != '';
    CREATE INDEX barred_addresses ON visits (address) WHERE barred_until IS NOT NULL;
    CREATE TABLE changes (id bigserial PRIMARY KEY, person text NOT NULL, happened_at bigint NOT NULL);

    CREATE TABLE ratings (
      person text COLLATE "C" NOT NULL,
      ruleset text COLLATE "C" NOT NULL,
      rating bigint NOT NULL,
      deviation bigint NOT NULL,
      volatility bigint NOT NULL,
      wins bigint NOT NULL DEFAULT 0,
      draws bigint NOT NULL DEFAULT 0,
      losses bigint NOT NULL DEFAULT 0,
      played_at bigint NOT NULL,
      ranked_until bigint,
      PRIMARY KEY (person, ruleset)
    );
    CREATE INDEX leaderboards ON ratings (ruleset, rating, person) WHERE ranked_until IS NOT NULL;
    CREATE INDEX ranked_by_time ON ratings (ranked_until) WHERE ranked_until IS NOT NULL;
    CREATE TABLE rated_results (
      record_id text COLLATE "C" NOT NULL,
      person text COLLATE "C" NOT NULL,
      ruleset text COLLATE "C" NOT NULL,
      counted_at bigint NOT NULL,
      seat bigint NOT NULL,
      team bigint NOT NULL,
      place bigint NOT NULL,
      outcome bigint NOT NULL,
      rating_before bigint NOT NULL,
      rating_after bigint NOT NULL,
      is_undone bigint NOT NULL DEFAULT 0,
      PRIMARY KEY (record_id, person)
    );
    CREATE INDEX rated_results_by_person ON rated_results (person, ruleset, counted_at) WHERE is_undone = 0;
    CREATE TABLE rivalries (
      person text COLLATE "C" NOT NULL,
      rival text COLLATE "C" NOT NULL,
      games bigint NOT NULL,
      wins bigint NOT NULL,
      losses bigint NOT NULL,
      PRIMARY KEY (person, rival)
    ) WITHOUT ROWID;
    CREATE INDEX rivalries_by_games ON rivalries (person, games);
    CREATE TABLE challenges (
      room text COLLATE "C" PRIMARY KEY,
      challenger text COLLATE "C" NOT NULL,
      challenged text COLLATE "C" NOT NULL,
      made_at bigint NOT NULL
    );
    CREATE INDEX challenges_by_person ON challenges (challenged, made_at);
    CREATE INDEX challenges_by_challenger ON challenges (challenger);
    CREATE INDEX challenges_by_time ON challenges (made_at);

    CREATE TABLE blocks (
      person text COLLATE "C" NOT NULL,
      blocked text COLLATE "C" NOT NULL,
      name text NOT NULL,
      PRIMARY KEY (person, blocked)
    ) WITHOUT ROWID;
    CREATE INDEX blocks_by_blocked ON blocks (blocked);
    CREATE TABLE sanctions (
      person text COLLATE "C" NOT NULL,
      kind bigint NOT NULL,
      reason text NOT NULL,
      imposed_at bigint NOT NULL,
      ends_at bigint NOT NULL,
      PRIMARY KEY (person, kind)
    );
    CREATE INDEX sanctions_by_end ON sanctions (ends_at);
    CREATE TABLE reports (
      id bigserial PRIMARY KEY,
      reporter text COLLATE "C" NOT NULL,
      reporter_name text NOT NULL,
      subject text COLLATE "C" NOT NULL,
      subject_name text NOT NULL,
      reason text NOT NULL,
      room text,
      chat text NOT NULL,
      made_at bigint NOT NULL,
      closed_at bigint
    );
    CREATE INDEX open_reports ON reports (id) WHERE closed_at IS NULL;
    CREATE INDEX reports_by_subject ON reports (subject);
    CREATE INDEX reports_by_reporter ON reports (reporter);
    CREATE INDEX reports_by_time ON reports (made_at);
    CREATE TABLE operator_log (
      id bigserial PRIMARY KEY,
      operator text,
      action text NOT NULL,
      subject text COLLATE "C" NOT NULL,
      detail text NOT NULL,
      done_at bigint NOT NULL
    );
    CREATE INDEX operator_log_by_time ON operator_log (done_at);
    CREATE TABLE notice (only_row bigint PRIMARY KEY, content text NOT NULL, posted_at bigint NOT NULL, ends_at bigint NOT NULL);
)";

}  // namespace mancala::server::db
