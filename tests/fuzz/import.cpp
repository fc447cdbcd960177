// Files of games, in every notation and encoding.

#include "features/records/documents.hpp"
#include "fuzz.hpp"

void mancala::fuzz::try_input(std::string_view input) {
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
  }
}
