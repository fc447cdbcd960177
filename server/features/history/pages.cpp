#include "features/history/pages.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>
#include <ranges>
#include "journal/append.hpp"
#include "journal/damage.hpp"
#include "people/accounts.hpp"
#include "people/descriptions.hpp"
#include "util/numbers.hpp"

namespace mancala::server {
namespace {

constexpr std::size_t records_page_size = 100;

enum Column : std::size_t {
  EndedAt,
  Game,
  Seats,
  Document,
  RoomCode,
  IsSeen,
  RatingChange,
  People = RatingChange + 3
};

/// The page is cut from one index before anything is joined to it.
struct PastGames {
  std::string_view document = "summary";
  std::string_view source = "players";
  std::string condition;  ///< It may use `$5` and `$6`, which are these two.
  std::string ruleset;
  PersonId opponent;

  db::Rows read(db::Connection& store, const PersonId& person, const Cursor& after, std::size_t size) const {
    return store.query(fmt::format(R"(
        SELECT page.ended_at, page.game, seats, {0}, code, is_seen, rating_before, rating_after, is_undone,
          (SELECT string_agg(person || ':' || seats, ',') FROM players WHERE players.game = page.game)
        FROM (SELECT ended_at, game, seats, is_seen FROM {1}
              WHERE person = $1 AND (ended_at, game) < ($2, $3) AND CAST($5 AS text) || CAST($6 AS text) IS NOT NULL {2}
              ORDER BY ended_at DESC, game DESC LIMIT $4) AS page
        JOIN games ON games.id = page.game JOIN rooms ON rooms.id = room
        LEFT JOIN rated_results ON rated_results.record_id = games.record_id AND rated_results.person = $1
        ORDER BY page.ended_at DESC, page.game DESC)",
                                   document, source, condition),
                       person, after.number, after.numeric_tie(), size + 1, ruleset, opponent);
  }
};

/// `write_more()` adds members.
void write_past_game(JsonWriter& json, const db::Row& row, std::string_view seats_key,
                     const auto& write_more) {
  const std::string document = row.text_or_null(Document).value_or("");
  if (!is_sound_document(document))
    return report_damage(row.text(RoomCode), "the summary of one of its games cannot be read");
  json.object([&] {
    json.members_of(document);
    json.member(seats_key, seats_in(row.number(Seats)));
    if (!row.is_null(RatingChange))
      json.key("rating").object([&] { write_rating_change(json, row, RatingChange); });
    write_more();
  });
}

/// A seat that is no person's is a bot's.
void write_people(JsonWriter& json, const db::Row& row) {
  std::vector<std::optional<PersonId>> people(nlohmann::json::parse(row.text(Document)).at("players").size());
  for (const auto pair : row.text(People) | std::views::split(',')) {
    const std::string_view text(pair.begin(), pair.end());
    const std::size_t colon = text.rfind(':');
    for (const int seat : seats_in(parse_number<SeatBits>(text.substr(colon + 1)).value_or(0)))
      people.at(seat) = text.substr(0, colon);
  }
  json.member("people", people);
}

}  // namespace

std::string history_page(db::Connection& store, const PersonId& person, const HistoryFilter& filter,
                         const Cursor& after) {
  PastGames games{.ruleset = filter.ruleset, .opponent = filter.opponent};
  if (!filter.ruleset.empty()) games.condition += " AND ruleset = $5";
  if (filter.only_unseen) games.condition += " AND is_seen = 0";
  if (!filter.opponent.empty()) {
    if (const auto account = public_account(store, filter.opponent)) games.opponent = account->id;
    games.source = "meetings JOIN players USING (person, ended_at, game)";
    games.condition += " AND opponent = $6";
  }
  return page_document("games", games.read(store, person, after, usual_page_size), usual_page_size,
                       [](JsonWriter& json, const db::Row& row) {
                         write_past_game(json, row, "your_seats", [&] {
                           json.member("ended_at", row.number(EndedAt));
                           json.member("room", row.text(RoomCode));
                           json.member("seen", row.number(IsSeen) != 0);
                           write_people(json, row);
                         });
                       });
}

std::string profile_page(db::Connection& store, const PersonId& person, const Cursor& after) {
  const PastGames games{.condition = " AND is_listed = 1"};
  return page_document("games", games.read(store, person, after, usual_page_size), usual_page_size,
                       [](JsonWriter& json, const db::Row& row) {
                         write_past_game(json, row, "seats",
                                         [&] { json.member("ended_at", row.number(EndedAt)); });
                       });
}

std::string records_page(db::Connection& store, const PersonId& person, const Cursor& after) {
  const PastGames games{.document = "finished_record"};
  return page_document(
      "records", games.read(store, person, after, records_page_size), records_page_size,
      [](JsonWriter& json, const db::Row& row) { write_past_game(json, row, "your_seats", [] {}); });
}

}  // namespace mancala::server
