#include "features/history/pages.hpp"

#include <fmt/format.h>

#include "core/json_writer.hpp"
#include "journal/append.hpp"
#include "journal/damage.hpp"
#include "util/numbers.hpp"

namespace mancala::server {
namespace {

constexpr std::size_t history_page_size = 50;

void write_past_game(JsonWriter& json, const db::Row& row) {
  const std::string summary = row.text_or_null(3).value_or("");
  if (!is_sound_document(summary))
    return report_damage(row.text(4), "the summary of one of its games cannot be read");
  json.object([&] {
    json.members_of(summary);
    json.member("ended_at", row.number(0));
    json.member("your_seats", seats_in(row.number(2)));
  });
}

}  // namespace

std::optional<HistoryCursor> parse_history_cursor(std::string_view text) {
  const std::size_t dash = text.find('-');
  if (dash == std::string_view::npos) return std::nullopt;
  const auto ended_at = parse_number<std::int64_t>(text.substr(0, dash));
  const auto game = parse_number<std::int64_t>(text.substr(dash + 1));
  return ended_at && game ? std::optional(HistoryCursor{*ended_at, *game}) : std::nullopt;
}

std::string history_page(db::Connection& store, const PersonId& person, HistoryCursor after) {
  db::Rows rows = store.query(R"(
      SELECT players.ended_at, game, seats, summary, code
      FROM players JOIN games ON games.id = game JOIN rooms ON rooms.id = room
      WHERE person = $1 AND (players.ended_at, game) < ($2, $3)
      ORDER BY players.ended_at DESC, game DESC LIMIT $4)",
                              person, after.ended_at, after.game, history_page_size + 1);
  std::optional<std::string> next;
  if (rows.size() > history_page_size) {
    rows.pop_back();
    next = fmt::format("{}-{}", rows.back().number(0), rows.back().number(1));
  }
  return json_object([&](JsonWriter& json) {
    json.key("games").array(rows, [&](const db::Row& row) { write_past_game(json, row); });
    json.member("next", next);
  });
}

}  // namespace mancala::server
