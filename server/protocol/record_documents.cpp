#include "protocol/record_documents.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>
#include <optional>
#include <utility>

#include "protocol/documents.hpp"
#include "protocol/messages.hpp"
#include "record/sheet_json.hpp"

namespace mancala::server {
namespace {

constexpr std::size_t most_positions_a_page = 64;
/// A page ends with the position that takes it past this.
constexpr std::size_t page_bytes = std::size_t{128} * 1024;

void append_position(std::string& page, const Match& match, const std::optional<PublicMove>& last) {
  page += page.empty() ? R"({"state":)" : R"(,{"state":)";
  match.append_state_json(page);
  if (last) page += R"(,"last":)" + last_move_json(*last);
  page += '}';
}

}  // namespace

Expected<std::string> import_document(std::string_view file, const MustStop& must_stop) {
  const auto games = read_games(file, must_stop);
  if (!games) return games.error();
  std::string list;
  for (const Expected<ScoreSheet>& game : *games) {
    if (!list.empty()) list += ',';
    list += game ? sheet_to_json(*game).dump() : error_document(game.error());
  }
  return fmt::format(R"({{"games":[{}]}})", list);
}

Expected<std::string> export_document(std::string_view record, Notation notation, const MustStop& must_stop) {
  const auto sheet = read_record(record, must_stop);
  if (!sheet) return sheet.error();
  return write_game(*sheet, notation);
}

Expected<std::string> replay_document(std::string_view record, std::size_t from, const MustStop& must_stop) {
  const auto sheet = read_record(record, must_stop);
  if (!sheet) return sheet.error();
  const std::vector<std::string>& moves = sheet->record.moves;
  if (from > moves.size())
    return Error{"bad_message",
                 fmt::format(R"("from" must be at most {}, the number of moves.)", moves.size())};

  const Match end = final_match(*sheet);
  Record opening = sheet->record;
  opening.moves.clear();
  Match match = *Match::from(opening);
  std::vector<int> movers;
  std::string page;
  if (from == 0) append_position(page, moves.empty() ? end : match, std::nullopt);
  for (std::size_t played = 1; played <= moves.size(); ++played) {
    PublicMove last{.seat = *match.turn(), .move = moves[played - 1]};
    movers.push_back(last.seat);
    const bool on_page = played >= from && played - from < most_positions_a_page && page.size() < page_bytes;
    if (auto error = on_page ? match.play(last.move, last.report) : match.play(last.move))
      return *std::move(error);
    if (on_page) append_position(page, played == moves.size() ? end : match, last);
  }

  nlohmann::json document = describe_game(match);
  document["notation"] = notation_name(usual_notation(sheet->record));
  document["written"] = written_moves(sheet->record);
  document["movers"] = movers;
  return fmt::format(R"({{"positions":[{}],{})", page, document.dump().substr(1));
}

std::string_view media_type(Notation notation) {
  if (notation == Notation::Json) return "application/json";
  return notation == Notation::Ogn ? "text/x-oware-ogn; charset=utf-8"
                                   : "application/x-chess-pgn; charset=utf-8";
}

}  // namespace mancala::server
