#pragma once

#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "mancala/score_sheet.hpp"

namespace mancala::import_test {

/// Each game as its moves or its error, or the one error of the whole file.
inline std::vector<std::string> outcomes(const std::string& file) {
  const auto games = read_games(file);
  if (!games) return {games.error().message};
  std::vector<std::string> lines;
  for (const auto& game : *games) {
    std::string line = game ? game->record.game + ":" : game.error().message;
    for (const std::string& move : game ? game->record.moves : std::vector<std::string>()) line += " " + move;
    lines.push_back(line);
  }
  return lines;
}

inline ScoreSheet only_game(const std::string& file, std::string_view encoding = {}) {
  const auto games = read_games(file, {}, encoding);
  if (!games || games->size() != 1 || !games->front())
    throw std::runtime_error(file + "\n" + outcomes(file).back());
  return *games->front();
}

}  // namespace mancala::import_test
