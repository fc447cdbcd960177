// A score sheet as a person reads it in a terminal.

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <nlohmann/json.hpp>
#include <tuple>
#include <utility>

#include "core/text.hpp"
#include "mancala/score_sheet.hpp"
#include "record/json.hpp"
#include "record/wrapping.hpp"

namespace mancala {
namespace notation {
namespace {

std::vector<std::string> shown_names(const ScoreSheet& sheet) {
  std::vector<std::string> names = sheet.players;
  for (std::size_t seat = 0; seat < names.size(); ++seat) {
    if (!names[seat].empty()) continue;
    names[seat] = names.size() == 2 ? (seat == 0 ? "South" : "North") : fmt::format("Seat {}", seat);
  }
  return names;
}

std::string heading(const ScoreSheet& sheet, const std::vector<std::string>& names) {
  // The file that a carried recipe came from may have changed, or gone.
  const GameInfo carried{.name = sheet.record.recipe ? sheet.record.recipe->name : ""};
  const GameInfo& game = sheet.record.recipe ? carried : **find_game(sheet.record.game);
  std::string text = fmt::format("{}: {}\n", game.name, join(names, names.size() == 2 ? "v" : "and"));
  for (const OptionSpec& spec : game.options) {
    const auto chosen = sheet.record.options.find(spec.name);
    if (spec.default_value && chosen != sheet.record.options.end() && chosen->second != *spec.default_value)
      text += fmt::format("{}: {}\n", spec.label, option_to_json(chosen->second).dump());
  }
  for (const auto& [name, value] : sheet.tags) text += fmt::format("{}: {}\n", name, value);
  return text;
}

/// As seat 0 sees it. A trap has a star.
std::string drawn_board(const Match& match, const std::vector<std::string>& names) {
  std::string json;
  match.append_state_json(json);
  const auto state = nlohmann::json::parse(json);
  const Grid pits = state["pits"];

  std::string text = " ";
  for (std::size_t column = 0; column < pits[0].size(); ++column)
    text += fmt::format("{:>4}", static_cast<char>('a' + column));
  for (std::size_t row = pits.size(); row-- > 0;) {
    text += fmt::format("\n{}", row + 1);
    for (std::size_t column = 0; column < pits[row].size(); ++column) {
      const bool is_trap =
          state["traps"].contains(fmt::format("{}{}", static_cast<char>('a' + column), row + 1));
      text += fmt::format("{:>4}", fmt::format("{}{}", is_trap ? "*" : "", pits[row][column]));
    }
  }
  std::vector<std::string> scores;
  for (const int score : match.scores()) scores.push_back(fmt::format("{} {}", names[scores.size()], score));
  return text + fmt::format("\nScores: {}\n", fmt::join(scores, ", "));
}

std::string verdict(const Match& match, const std::vector<std::string>& names) {
  const std::optional<Result> result = match.result();
  if (!result) return fmt::format("unfinished, {} to move", names[*match.turn()]);
  std::vector<std::string> winners;
  winners.reserve(result->winners.size());
  for (const int seat : result->winners) winners.push_back(names[seat]);
  if (winners.empty()) return fmt::format("no winner ({})", result->reason);
  const char* won = winners.size() == 1 ? "wins" : "win";
  return fmt::format("{} {} ({})", join(winners, "and"), match.drawn() ? "draw" : won, result->reason);
}

}  // namespace
}  // namespace notation

std::string show_game(const ScoreSheet& sheet, bool every_board) {
  const std::vector<std::string> names = notation::shown_names(sheet);
  std::string text = notation::heading(sheet, names) + '\n';
  Match match = *Match::from(sheet.record);
  match.rewind(0);
  const std::vector<std::string> written = written_moves(sheet.record);
  if (!written.empty() && (every_board || sheet.record.start))
    text += notation::drawn_board(match, names) + '\n';

  // A number opens each round of turns.
  std::vector<std::string> words;
  int round = 0;
  int last_seat = match.seats();
  for (std::size_t index = 0; index < written.size(); ++index) {
    const int seat = *match.turn_owner();
    const bool opens_round = std::exchange(last_seat, seat) > seat || match.seats() == 1;
    round += opens_round ? 1 : 0;
    words.push_back(opens_round ? fmt::format("{}. {}", round, written[index]) : written[index]);
    if (every_board) text += fmt::format("{}. {}: {}\n", round, names[*match.turn()], written[index]);
    std::ignore = match.play(sheet.record.moves[index]);
    if (every_board && index + 1 < written.size()) text += notation::drawn_board(match, names) + '\n';
  }
  if (!every_board && !words.empty()) text += notation::wrapped(words) + '\n';

  match = final_match(sheet);
  text += fmt::format("{}Result: {}\n", notation::drawn_board(match, names), notation::verdict(match, names));
  for (const std::string& warning : sheet.warnings) text += fmt::format("Warning: {}\n", warning);
  return text;
}

}  // namespace mancala
