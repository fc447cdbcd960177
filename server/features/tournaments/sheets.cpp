#include "features/tournaments/sheets.hpp"

#include <fmt/chrono.h>
#include <fmt/format.h>

#include <array>

#include "features/tournaments/documents.hpp"
#include "mancala/score_sheet.hpp"
#include "util/time_limits.hpp"

namespace mancala::server::tournament {
namespace {

constexpr Millis a_turn_at_writing{5};
constexpr Millis time_for_one_game{2000};

struct SheetWanted {
  std::string record;
  std::string round;
  int board = 0;
  Time at;
};

std::string written_game(db::Connection& store, const std::string& event_name, const SheetWanted& game) {
  const db::Rows rows = store.query(
      "SELECT finished_record FROM games WHERE record_id = $1 AND finished_record IS NOT NULL", game.record);
  // It has expired.
  if (rows.empty()) return {};
  auto sheet = read_record(rows[0].text(0), cpu_time_limit(time_for_one_game));
  if (!sheet) throw std::runtime_error(sheet.error().message);
  sheet->tags["Event"] = event_name;
  sheet->tags["Round"] = game.round;
  sheet->tags["Board"] = std::to_string(game.board);
  sheet->tags.try_emplace(
      "Date", fmt::format("{:%Y.%m.%d}", fmt::gmtime(std::chrono::system_clock::to_time_t(game.at))));
  const Notation notation = usual_notation(sheet->record);
  return *mancala::write_game(*sheet, notation) + (notation == Notation::Json ? "" : "\n");
}

}  // namespace

std::string csv_text(std::string_view text) {
  constexpr auto formula_starts =
      std::to_array<std::string_view>({"=", "+", "-", "@", "＝", "＋", "－", "＠"});
  std::string cell = "\"";
  // Where a semicolon parts cells, a spreadsheet begins a new one after it, quoted or not.
  bool may_begin_a_cell = true;
  for (std::size_t index = 0; index < text.size(); ++index) {
    const auto starts_here = [&](std::string_view start) { return text.substr(index).starts_with(start); };
    if (may_begin_a_cell && std::ranges::any_of(formula_starts, starts_here)) cell += '\'';
    const char symbol = text[index];
    cell.append(symbol == '"' ? 2 : 1, symbol);
    may_begin_a_cell = symbol == ';' || (may_begin_a_cell && (symbol == ' ' || symbol == '"'));
  }
  return cell + '"';
}

std::string standings_csv(Loaded& loaded) {
  static constexpr std::array headings = {"Head to head", "Buchholz", "Sonneborn-Berger", "Seeds"};
  // Without the byte order mark, Excel would not take it for UTF-8.
  std::string file = "\xEF\xBB\xBFRank,Name,Points,Games";
  for (const TieBreak tie_break : loaded.event.settings.tie_breaks)
    file += fmt::format(",{}", headings.at(static_cast<int>(tie_break)));
  file += ",Status\r\n";
  for (const Standing& row : loaded.standings()) {
    const Entrant& entrant = loaded.event.entrants[row.number];
    file += fmt::format("{},{},{:.5g},{}", row.rank, csv_text(entrant.person.name), in_points(row.points),
                        row.games);
    for (const double value : row.tie_breaks) file += fmt::format(",{}", value);
    file += fmt::format(",{}\r\n", status_name(entrant.status));
  }
  return file;
}

Expected<db::Pool::Part<std::string>> games_file(const Tournament& event, std::size_t part) {
  std::vector<SheetWanted> games;
  for (const Pairing& pairing : event.pairings | std::views::filter(was_played_here) |
                                    std::views::drop((part - 1) * games_in_a_file) |
                                    std::views::take(games_in_a_file)) {
    const bool is_one_of_several = event.settings.games > 1 || pairing.game > 1;
    games.push_back({pairing.record,
                     is_one_of_several ? fmt::format("{}.{}", pairing.round, pairing.game)
                                       : std::to_string(pairing.round),
                     pairing.board, pairing.played.at});
  }
  if (games.empty() && part > 1) return Error{"not_found", "The games do not come to so many files."};
  return db::Pool::Part<std::string>(
      [name = event.settings.name, games = std::move(games), file = std::string(),
       next = std::size_t{0}](db::Connection& store) mutable -> std::optional<Expected<std::string>> {
        const MustStop must_pause = time_limit(a_turn_at_writing);
        while (next < games.size()) {
          file += written_game(store, name, games[next++]);
          if (must_pause()) return std::nullopt;
        }
        return std::move(file);
      });
}

}  // namespace mancala::server::tournament
