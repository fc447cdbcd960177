#include "features/ratings/documents.hpp"

#include <fmt/format.h>

#include <ranges>

#include "features/ratings/ledger.hpp"
#include "people/sanctions.hpp"

namespace mancala::server {
namespace {

constexpr int most_rivals = 10;
constexpr int most_points_in_a_graph = 300;
constexpr int most_meetings_scored = 1000;

void write_rating(JsonWriter& json, const RatingRow& row) {
  const Rating now = row.at(current_time());
  json.object([&] {
    json.member("rating", to_two_places(now.value));
    json.member("deviation", to_two_places(now.deviation));
    json.member("games", row.games());
    json.member("provisional", now.deviation > settled_deviation);
    write_score(json, row.score);
  });
}

void write_rivals(JsonWriter& json, db::Connection& store, const PersonId& person) {
  const db::Rows rivals = store.query(R"(
      SELECT username, wins, games - wins - losses, losses
      FROM (SELECT * FROM rivalries WHERE person = $1 AND games > 0 ORDER BY games DESC LIMIT $2) AS most
      JOIN accounts ON accounts.person = rival
      WHERE NOT EXISTS (SELECT 1 FROM sanctions WHERE sanctions.person = rival AND kind = $3) ORDER BY games DESC)",
                                      person, most_rivals, Sanction::HiddenName);
  json.key("rivals").array(rivals, [&](const db::Row& row) {
    json.object([&] {
      json.member("username", row.text(0));
      write_score(json, {row.number(1), row.number(2), row.number(3)});
    });
  });
}

void write_own_score(JsonWriter& json, db::Connection& store, const PersonId& asker, const PersonId& other) {
  const db::Rows meetings = store.query(R"(
      SELECT (SELECT outcome FROM players WHERE players.game = meetings.game AND person = $1),
        (SELECT outcome FROM players WHERE players.game = meetings.game AND person = $2)
      FROM meetings WHERE person = $1 AND opponent = $2 ORDER BY ended_at DESC LIMIT $3)",
                                        asker, other, most_meetings_scored);
  if (meetings.empty()) return;
  Score score;
  for (const db::Row& row : meetings) score.add(row.number(0), row.number(1));
  json.key("your_score").object([&] { write_score(json, score); });
}

}  // namespace

void write_ratings_of(JsonWriter& json, db::Connection& store, const PersonId& person) {
  json.key("ratings").object([&] {
    for (const db::Row& row : store.query(
             fmt::format("SELECT {}, ruleset FROM ratings WHERE person = $1", RatingRow::columns), person))
      write_rating(json.key(row.text(row.values.size() - 1)), RatingRow::in(row));
  });
}

std::string profile_document(db::Connection& store, const Account& account, const PersonId& asker) {
  return json_object([&](JsonWriter& json) {
    json.member("id", account.id);
    json.member("username", account.username);
    json.member("program", account.is_program);
    json.member("joined_at", millis_of(account.joined_at));
    write_ratings_of(json, store, account.id);
    write_rivals(json, store, account.id);
    if (!asker.empty()) write_own_score(json, store, asker, account.id);
  });
}

std::string graph_document(db::Connection& store, const PersonId& person, const std::string& ruleset) {
  const db::Rows latest = store.query(R"(
      SELECT counted_at, rating_after FROM rated_results WHERE person = $1 AND ruleset = $2 AND is_undone = 0
      ORDER BY counted_at DESC LIMIT $3)",
                                      person, ruleset, most_points_in_a_graph);
  return json_object([&](JsonWriter& json) {
    json.key("points").array(latest | std::views::reverse, [&](const db::Row& row) {
      json.object([&] {
        json.member("at", row.number(0));
        json.member("rating", shown_rating(row.number(1)));
      });
    });
  });
}

std::string ratings_document(db::Connection& store, const std::string& ruleset,
                             const std::vector<PersonId>& people) {
  const std::string sql = fmt::format(
      "SELECT {} FROM accounts LEFT JOIN ratings ON ratings.person = accounts.person AND ruleset = $2 WHERE "
      "accounts.person = $1",
      RatingRow::columns);
  return json_object([&](JsonWriter& json) {
    json.key("ratings").object([&] {
      for (const PersonId& person : people) {
        for (const db::Row& row : store.query(sql, person, ruleset))
          write_rating(json.key(person), row.is_null(0) ? RatingRow() : RatingRow::in(row));
      }
    });
  });
}

std::string changes_document(db::Connection& store, const std::string& record_id) {
  const db::Rows results = store.query(
      "SELECT rating_before, rating_after, is_undone FROM rated_results WHERE record_id = $1 ORDER BY seat",
      record_id);
  return json_object([&](JsonWriter& json) {
    if (results.empty()) return json.member("changes", nullptr);
    json.key("changes").array(
        results, [&](const db::Row& row) { json.object([&] { write_rating_change(json, row, 0); }); });
  });
}

std::string leaderboard_page(db::Connection& store, const std::string& ruleset, const Cursor& after) {
  // The sum keeps the planner to the leaderboard's own index.
  db::Rows rows = store.query(R"(
      SELECT rating, ratings.person, username, wins + draws + losses, is_program
      FROM ratings JOIN accounts ON accounts.person = ratings.person
      WHERE ruleset = $1 AND ranked_until IS NOT NULL AND ranked_until + 0 > $2 AND (rating, ratings.person) < ($3, $4)
        AND NOT EXISTS (SELECT 1 FROM sanctions WHERE sanctions.person = ratings.person AND kind != $5 AND ends_at > $2)
      ORDER BY rating DESC, ratings.person DESC LIMIT $6)",
                              ruleset, millis_of(current_time()), after.number, after.tie, Sanction::Mute,
                              usual_page_size + 1);
  return page_document("people", std::move(rows), usual_page_size, [](JsonWriter& json, const db::Row& row) {
    json.object([&] {
      json.member("username", row.text(2));
      json.member("rating", shown_rating(row.number(0)));
      json.member("games", row.number(3));
      json.member("program", row.number(4) != 0);
    });
  });
}

std::string leaderboards_document(db::Connection& store) {
  // One step along the index for each game.
  const db::Rows rulesets = store.query(R"(
      WITH RECURSIVE listed (id) AS (
        SELECT min(ruleset) FROM ratings WHERE ranked_until IS NOT NULL
        UNION ALL SELECT (SELECT min(ruleset) FROM ratings WHERE ranked_until IS NOT NULL AND ruleset > id)
        FROM listed WHERE id IS NOT NULL)
      SELECT id FROM listed WHERE id IS NOT NULL)");
  return json_object([&](JsonWriter& json) {
    json.key("games").array(rulesets, [&](const db::Row& row) { json.value(row.text(0)); });
  });
}

}  // namespace mancala::server
