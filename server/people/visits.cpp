#include "people/visits.hpp"

#include <utility>

#include "people/names.hpp"

namespace mancala::server {
namespace {

constexpr std::size_t visits_at_once = 100;
constexpr std::chrono::days visits_are_kept{30};

}  // namespace

void Visits::note(const Visitor& visitor, std::string address) {
  const std::lock_guard lock(mutex_);
  Visit& visit = unwritten_[visitor.session];
  visit.person = visitor.person.id;
  visit.address = std::move(address);
  if (!visitor.username && !visitor.person.name.empty()) visit.guests_name = visitor.person.name;
}

void Visits::flush() {
  std::unique_lock lock(mutex_);
  BySession visits = std::exchange(unwritten_, {});
  lock.unlock();
  while (!visits.empty()) {
    BySession some;
    while (!visits.empty() && some.size() < visits_at_once) some.insert(visits.extract(visits.begin()));
    writer_.write<bool>(
        [some = std::move(some)](db::Connection& store) {
          write(store, some);
          return true;
        },
        [](const Expected<bool>&) {});
  }
}

void Visits::write(db::Connection& store, const BySession& visits) {
  const std::int64_t now = millis_of(current_time());
  for (const auto& [session, visit] : visits) {
    // The account may have been deleted meanwhile.
    store.execute(R"(
        INSERT INTO visits (person, name, folded, address, seen_at)
        SELECT $1, $2, $3, $4, $5 WHERE NOT EXISTS (SELECT 1 FROM sessions WHERE key = $6 AND has_ended = 1)
        ON CONFLICT (person) DO UPDATE SET address = excluded.address, seen_at = excluded.seen_at,
          name = coalesce(nullif(excluded.name, ''), visits.name), folded = coalesce(nullif(excluded.folded, ''), visits.folded))",
                  visit.person, visit.guests_name, fold_name(visit.guests_name), visit.address, now, session);
    store.execute("UPDATE sessions SET used_at = $2 WHERE key = $1 AND has_ended = 0", session, now);
  }
}

bool Visits::expire(db::Connection& store, Time now) {
  return !store
              .query(R"(
      DELETE FROM visits WHERE person IN (
        SELECT person FROM visits WHERE seen_at < $1 AND coalesce(barred_until, 0) < $2 LIMIT $3)
      RETURNING 1)",
                     millis_of(now - visits_are_kept), millis_of(now), visits_at_once)
              .empty();
}

}  // namespace mancala::server
