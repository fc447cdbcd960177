// Files of games, in every notation and encoding.

#include "core/text.hpp"
#include "features/records/documents.hpp"
#include "fuzz.hpp"

void mancala::fuzz::try_input(std::string_view input) {
  if (const auto named = read_games(input, {}, "windows-1251"); !named) check_refusal(named.error());
  const auto games = read_games(input);
  if (!games) return check_refusal(games.error());
  require(static_cast<bool>(server::import_document(input, {})), "what is read can be sent");
  for (const auto& sheet : *games) {
    if (!sheet) {
      check_refusal(sheet.error());
      continue;
    }
    const auto again = read_games(*write_game(*sheet, usual_notation(sheet->record)));
    require(again && again->size() == 1 && again->front() && again->front()->record == sheet->record,
            "an export imports");
    for (const std::string& warning : sheet->warnings) require(is_utf8(warning), "a warning is text");
  }
}
