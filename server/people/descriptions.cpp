#include "people/descriptions.hpp"

#include "journal/append.hpp"
#include "people/sanctions.hpp"

namespace mancala::server {

void Score::add(std::int64_t own, std::int64_t other) {
  wins += own > other ? 1 : 0;
  losses += own < other ? 1 : 0;
  draws += own == other && static_cast<Fortune>(own) == Fortune::Drew ? 1 : 0;
}

void write_score(JsonWriter& json, const Score& score) {
  json.member("wins", score.wins);
  json.member("draws", score.draws);
  json.member("losses", score.losses);
}

void write_rating_change(JsonWriter& json, const db::Row& row, std::size_t first_column) {
  json.member("before", shown_rating(row.number(first_column)));
  json.member("after", shown_rating(row.number(first_column + 1)));
  if (row.number(first_column + 2) != 0) json.member("undone", true);
}

void write_named(JsonWriter& json, db::Connection& store, const PersonId& person, std::string_view known_as) {
  const db::Row row = store
                          .query(R"(
      SELECT (SELECT username FROM accounts WHERE person = $1), coalesce((SELECT name FROM visits WHERE person = $1), ''),
        EXISTS (SELECT 1 FROM sanctions WHERE person = $1 AND kind = $2))",
                                 person, Sanction::HiddenName)
                          .at(0);
  const bool is_hidden = row.number(2) != 0;
  const std::string guests_name = known_as.empty() ? row.text(1) : std::string(known_as);
  json.member("id", person);
  json.member("name", is_hidden ? "" : row.text_or_null(0).value_or(guests_name));
  json.member("username", is_hidden ? std::nullopt : row.text_or_null(0));
}

std::string name_on_file(db::Connection& store, const PersonId& person) {
  return store
      .query(
          "SELECT coalesce((SELECT username FROM accounts WHERE person = $1), (SELECT name FROM visits WHERE "
          "person = $1), '')",
          person)
      .at(0)
      .text(0);
}

}  // namespace mancala::server
