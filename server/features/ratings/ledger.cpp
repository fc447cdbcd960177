#include "features/ratings/ledger.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "features/ratings/placings.hpp"
#include "journal/append.hpp"

namespace mancala::server {
namespace {

constexpr int days_on_a_leaderboard = 30;

/// One seat's part in a rated game.
struct Part {
  PersonId person;
  Placing placing;
  Fortune fortune = Fortune::Lost;
};

std::int64_t stored_rating(double points) {
  return std::llround(points * parts_of_a_point);
}

double points_in(const db::Row& row, std::size_t column) {
  return static_cast<double>(row.number(column)) / parts_of_a_point;
}

/// Until they are idle, or their rating is provisional again.
std::optional<std::int64_t> ranked_until(const RatingRow& row) {
  int days = 0;
  while (days < days_on_a_leaderboard && after_idling(row.rating, days).deviation <= settled_deviation)
    ++days;
  return days == 0 ? std::nullopt : std::optional(millis_of(row.played_at + std::chrono::days(days)));
}

/// Makes the row if there is none. Callers lock in the order of ids, so that two games never wait for each
/// other.
RatingRow lock_rating(db::Connection& store, const PersonId& person, const std::string& ruleset) {
  const Rating first;
  return RatingRow::in(store
                           .query(fmt::format(R"(
      INSERT INTO ratings (person, ruleset, rating, deviation, volatility, played_at) VALUES ($1, $2, $3, $4, $5, 0)
      ON CONFLICT (person, ruleset) DO UPDATE SET played_at = ratings.played_at RETURNING {})",
                                              RatingRow::columns),
                                  person, ruleset, stored_rating(first.value), stored_rating(first.deviation),
                                  stored_rating(first.volatility))
                           .at(0));
}

void save_rating(db::Connection& store, const PersonId& person, const std::string& ruleset,
                 const RatingRow& row) {
  store.execute(R"(
      UPDATE ratings SET rating = $3, deviation = $4, volatility = $5, wins = $6, draws = $7, losses = $8, played_at = $9,
        ranked_until = $10
      WHERE person = $1 AND ruleset = $2)",
                person, ruleset, stored_rating(row.rating.value), stored_rating(row.rating.deviation),
                stored_rating(row.rating.volatility), row.score.wins, row.score.draws, row.score.losses,
                millis_of(row.played_at), ranked_until(row));
  store.execute(R"(
      DELETE FROM ratings WHERE person = $1 AND ruleset = $2
        AND (wins + draws + losses <= 0 OR NOT EXISTS (SELECT 1 FROM accounts WHERE person = $1)))",
                person, ruleset);
}

/// `games` is 1 to count it, and -1 to take it back.
void tally(Score& score, Fortune fortune, int games) {
  if (fortune == Fortune::Won) score.wins += games;
  if (fortune == Fortune::Drew) score.draws += games;
  if (fortune == Fortune::Lost) score.losses += games;
}

void tally_rivals(db::Connection& store, std::vector<Part> parts, int games) {
  std::ranges::sort(parts, {}, &Part::person);
  for (const Part& own : parts) {
    for (const Part& other : parts) {
      if (own.placing.team == other.placing.team) continue;
      store.execute(R"(
          INSERT INTO rivalries VALUES ($1, $2, $3, $4, $5) ON CONFLICT (person, rival) DO UPDATE SET
            games = rivalries.games + $3, wins = rivalries.wins + $4, losses = rivalries.losses + $5)",
                    own.person, other.person, games, own.placing.place < other.placing.place ? games : 0,
                    own.placing.place > other.placing.place ? games : 0);
    }
  }
}

}  // namespace

RatingRow RatingRow::in(const db::Row& row) {
  return {{points_in(row, 0), points_in(row, 1), points_in(row, 2)},
          {row.number(3), row.number(4), row.number(5)},
          Time(Millis(row.number(6)))};
}

Rating RatingRow::at(Time now) const {
  const auto days = std::chrono::floor<std::chrono::days>(now - played_at).count();
  return after_idling(rating, static_cast<double>(std::max<std::int64_t>(days, 0)));
}

void count_game(db::Connection& store, const RoomEvent& ended) {
  const db::Rows players = store.query(R"(
      SELECT person, seats, outcome, ruleset, finished_record FROM games JOIN players ON game = id
      WHERE record_id = $1 ORDER BY person)",
                                       ended.record_id);
  // It may have expired already.
  if (players.empty()) return;
  const std::string& ruleset = players[0].text(3);
  const std::vector<Placing> placings = placings_in(players[0].text(4));

  std::vector<Part> parts(placings.size());
  std::vector<RatingRow> rows(placings.size());
  std::vector<Rating> before(placings.size());
  for (const db::Row& player : players) {
    const int seat = seats_in(player.number(1)).at(0);
    // Someone who gave up has no share in a partner's win.
    const Fortune fortune =
        placings.at(seat).place > 0 ? Fortune::Lost : static_cast<Fortune>(player.number(2));
    parts[seat] = {player.text(0), placings[seat], fortune};
    rows[seat] = lock_rating(store, player.text(0), ruleset);
    before[seat] = rows[seat].at(ended.at);
  }

  const std::vector<Rating> after = rate_game(before, placings);
  for (std::size_t seat = 0; seat < parts.size(); ++seat) {
    const Part& part = parts[seat];
    RatingRow row{after[seat], rows[seat].score, std::max(rows[seat].played_at, ended.at)};
    tally(row.score, part.fortune, 1);
    save_rating(store, part.person, ruleset, row);
    store.execute("INSERT INTO rated_results VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, 0)",
                  ended.record_id, part.person, ruleset, millis_of(current_time()), seat, part.placing.team,
                  part.placing.place, part.fortune, stored_rating(before[seat].value),
                  stored_rating(after[seat].value));
  }
  tally_rivals(store, parts, 1);
}

// Later games are not worked out again, since that would change the ratings of people who never met the
// cheat.
bool undo_a_game(db::Connection& store, const PersonId& person) {
  const db::Rows found =
      store.query("SELECT record_id FROM rated_results WHERE person = $1 AND is_undone = 0 LIMIT 1", person);
  if (found.empty()) return false;
  db::Rows undone = store.query(R"(
      UPDATE rated_results SET is_undone = 1 WHERE record_id = $1 AND is_undone = 0
      RETURNING person, ruleset, team, place, outcome, rating_after - rating_before)",
                                found[0].text(0));
  std::ranges::sort(undone, {}, [](const db::Row& row) { return row.text(0); });
  std::vector<Part> parts;
  for (const db::Row& result : undone) {
    const Part& part =
        parts.emplace_back(Part{result.text(0),
                                {static_cast<int>(result.number(2)), static_cast<int>(result.number(3))},
                                static_cast<Fortune>(result.number(4))});
    RatingRow row = lock_rating(store, part.person, result.text(1));
    row.rating.value -= points_in(result, 5);
    tally(row.score, part.fortune, -1);
    save_rating(store, part.person, result.text(1), row);
  }
  tally_rivals(store, parts, -1);
  return true;
}

bool unrank_the_idle(db::Connection& store, Time now) {
  return !store
              .query(R"(
      UPDATE ratings SET ranked_until = NULL WHERE (person, ruleset) IN (
        SELECT person, ruleset FROM ratings WHERE ranked_until <= $1 LIMIT 100 FOR UPDATE SKIP LOCKED)
      RETURNING 1)",
                     millis_of(now))
              .empty();
}

}  // namespace mancala::server
