#include "features/history/filters.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <set>

#include "journal/append.hpp"
#include "journal/damage.hpp"
#include "people/descriptions.hpp"

namespace mancala::server {
namespace {

constexpr int games_looked_at = 1000;
constexpr std::size_t most_opponents = 50;

struct Opponent {
  PersonId id;
  std::int64_t latest_game = 0;
  SeatBits seats = 0;
  Score score;
};

std::string name_in_latest_game(db::Connection& store, const Opponent& opponent) {
  for (const db::Row& row : store.query("SELECT summary FROM games WHERE id = $1", opponent.latest_game)) {
    if (!row.is_null(0) && is_sound_document(row.text(0)))
      return nlohmann::json::parse(row.text(0)).at("players").at(seats_in(opponent.seats).at(0));
  }
  return {};
}

}  // namespace

std::string filters_document(db::Connection& store, const PersonId& person) {
  const db::Rows rows = store.query(R"(
      SELECT mine.ruleset, mine.outcome, theirs.person, theirs.outcome, theirs.game, theirs.seats
      FROM (SELECT * FROM players WHERE person = $1 ORDER BY ended_at DESC, game DESC LIMIT $2) AS mine
      LEFT JOIN players AS theirs ON theirs.game = mine.game AND theirs.person != $1
      ORDER BY mine.ended_at DESC)",
                                    person, games_looked_at);
  std::set<std::string> rulesets;
  std::vector<Opponent> opponents;
  for (const db::Row& row : rows) {
    if (!row.text(0).empty()) rulesets.insert(row.text(0));
    if (row.is_null(2)) continue;
    auto known = std::ranges::find(opponents, row.text(2), &Opponent::id);
    if (known == opponents.end()) {
      if (opponents.size() == most_opponents) continue;
      known = opponents.insert(known, {row.text(2), row.number(4), row.number(5)});
    }
    known->score.add(row.number(1), row.number(3));
  }
  return json_object([&](JsonWriter& json) {
    json.member("games", rulesets);
    json.key("opponents").array(opponents, [&](const Opponent& opponent) {
      json.object([&] {
        write_named(json, store, opponent.id, name_in_latest_game(store, opponent));
        write_score(json, opponent.score);
      });
    });
  });
}

}  // namespace mancala::server
