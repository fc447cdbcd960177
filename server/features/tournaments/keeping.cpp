#include "features/tournaments/keeping.hpp"

#include <fmt/format.h>

#include "features/tournaments/tournament.hpp"

namespace mancala::server::tournament {
namespace {

constexpr std::chrono::days unstarted_events_are_kept{90};

/// It counts as an edit of each of their events, so that none made before it is stored over it.
void touch_events_of(db::Connection& store, const PersonId& person) {
  store.execute(R"(
      UPDATE tournaments SET version = version + 1, edits = edits + 1, due_at = CASE WHEN status = 1 THEN 0 ELSE due_at END
      WHERE id IN (SELECT tournament FROM entrants WHERE person = $1 UNION SELECT tournament FROM tournament_staff WHERE person = $1))",
                person);
  store.execute(
      "UPDATE entrants SET version = (SELECT version FROM tournaments WHERE id = tournament) WHERE person = "
      "$1",
      person);
}

void unname_entrant(db::Connection& store, const PersonId& person) {
  touch_events_of(store, person);
  store.execute("UPDATE entrants SET name = '' WHERE person = $1", person);
  store.execute("DELETE FROM tournament_chat WHERE person = $1", person);
}

void withdraw_everywhere(db::Connection& store, const PersonId& person) {
  touch_events_of(store, person);
  store.execute("UPDATE entrants SET status = $2 WHERE person = $1 AND status < $2", person,
                EntryStatus::Withdrawn);
}

/// Where both have entered, the guest's entry stays nobody's.
void merge_entries(db::Connection& store, const PersonId& guest, const PersonId& account) {
  touch_events_of(store, guest);
  store.execute(R"(
      DELETE FROM tournament_staff WHERE person = $2 AND is_organiser = 0
        AND tournament IN (SELECT tournament FROM tournament_staff WHERE person = $1))",
                guest, account);
  for (const char* table : {"entrants", "tournament_staff"}) {
    store.execute(fmt::format("UPDATE {0} SET person = $2 WHERE person = $1 AND tournament NOT IN (SELECT "
                              "tournament FROM {0} WHERE person = $2)",
                              table),
                  guest, account);
  }
  store.execute("UPDATE entrants SET status = $2 WHERE person = $1 AND status < $2", guest,
                EntryStatus::Withdrawn);
  store.execute("UPDATE tournament_chat SET person = $2 WHERE person = $1", guest, account);
}

bool expire_events(db::Connection& store, Phase phase, Time before) {
  const db::Rows old = store.query(
      "SELECT id FROM tournaments WHERE status = $1 AND changed_at < $2 AND due_at IS NULL LIMIT 1", phase,
      millis_of(before));
  if (old.empty()) return false;
  const std::int64_t id = old[0].number(0);
  // An arena may have too many for one transaction. The last go first, so that what is left can still be
  // read.
  const db::Rows deleted = store.query(R"(
      DELETE FROM pairings WHERE tournament = $1 AND number > (SELECT max(number) - 500 FROM pairings WHERE tournament = $1) RETURNING 1)",
                                       id);
  if (!deleted.empty()) return true;
  for (const char* table : {"entrants", "tournament_staff", "tournament_log", "tournament_chat"})
    store.execute(fmt::format("DELETE FROM {} WHERE tournament = $1", table), id);
  store.execute("DELETE FROM tournaments WHERE id = $1", id);
  return true;
}

}  // namespace

Keeper tournaments_keeper(const Retention& retention) {
  return {.unname = unname_entrant,
          .erase = withdraw_everywhere,
          .merge = merge_entries,
          .expire = [retention](db::Connection& store, Time now) {
            return expire_events(store, Phase::Waiting, now - unstarted_events_are_kept) ||
                   (retention.finished && expire_events(store, Phase::Over, now - *retention.finished));
          }};
}

}  // namespace mancala::server::tournament
