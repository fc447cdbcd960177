#include "search/perft.hpp"

#include <string>
#include <vector>

#include "match/line.hpp"

namespace mancala {
namespace {

std::uint64_t count_sequences(const Game& game, const Position& position, std::vector<std::uint64_t>& past,
                              int depth) {
  if (depth == 0) return 1;
  const MoveList moves = game.legal_moves(position);
  if (depth == 1) return moves.size();
  past.push_back(position.repetition_key());
  std::uint64_t count = 0;
  for (const Move move : moves) {
    Position next = position;
    game.play(next, move, past);
    count += count_sequences(game, next, past, depth - 1);
  }
  past.pop_back();
  return count;
}

}  // namespace

Expected<std::uint64_t> perft(const Record& record, int depth) {
  if (depth < 0 || depth > max_perft_depth) {
    return Error{"bad_option", "The depth must be from 0 to " + std::to_string(max_perft_depth) + "."};
  }
  const auto setup = set_up(record);
  if (!setup) return setup.error();
  Line line(*setup);
  if (auto error = line.play_all(record.moves)) return *error;
  std::vector<std::uint64_t> past(line.past().begin(), line.past().end());
  return count_sequences(line.game(), line.position(), past, depth);
}

}  // namespace mancala
