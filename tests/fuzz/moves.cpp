// Moves: a byte chooses a game, and each word after it is tried as a move. A refused one picks a legal move.

#include <algorithm>

#include "features/analysis/documents.hpp"
#include "fuzz.hpp"

void mancala::fuzz::try_input(std::string_view input) {
  if (input.empty()) return;
  const std::string& game = catalogue()[static_cast<unsigned char>(input[0]) % catalogue().size()]->id;
  Match match = *Match::from({game, *complete_options(game, {}, 1)});
  while (input.size() > 1 && match.turn()) {
    input.remove_prefix(1);
    const std::string_view word = input.substr(0, input.find(' '));
    input.remove_prefix(word.size());
    const auto legal = match.legal_moves();
    MoveReport report;
    const auto refusal = match.play(word, report);
    require(refusal.has_value() == (std::ranges::count(legal, word) == 0), "just the listed moves are legal");
    if (!refusal) continue;
    check_refusal(*refusal);
    require(!match.play(legal[word.size() % legal.size()], report), "a refusal changes nothing");
  }
  require(server::position_document(*Match::from(match.record()), {}) == server::position_document(match, {}),
          "a game reloads");
}
