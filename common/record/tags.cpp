#include "record/tags.hpp"

#include <algorithm>
#include <array>

namespace mancala::notation {
namespace {

using SideNames = std::array<std::string_view, 4>;
constexpr std::array<SideNames, 2> side_names = {
    {{"south", "white", "p1", "bastaushy"}, {"north", "black", "p2", "qostaushy"}}};

std::string player_in(const WrittenGame& game, int seat) {
  for (const std::string_view name : side_names[seat]) {
    if (!game.tag(name).empty()) return std::string(game.tag(name));
  }
  return {};
}

std::optional<Result> claimed_result(const WrittenGame& game) {
  std::string reason = lower_case(game.tag("termination"));
  if (reason == "time forfeit") reason = "timeout";
  if (reason == "abort") return Result{.reason = reason};

  std::string_view tagged = game.tag("result");
  WrittenResult points = game.result.value_or(WrittenResult());
  if (points == WrittenResult()) points = take_result(tagged).value_or(WrittenResult());
  const std::string winner = lower_case(game.tag("winner"));
  if (points == WrittenResult() && (winner == "south" || winner == "north" || winner == "both"))
    points = {winner == "north" ? 0 : 1, winner == "south" ? 0 : 1};
  if (points == WrittenResult()) return std::nullopt;

  Result result{.reason = reason};
  if (points.first >= points.second) result.winners.push_back(0);
  if (points.second >= points.first) result.winners.push_back(1);
  return result;
}

}  // namespace

bool is_free_tag(std::string_view name) {
  constexpr auto others =
      std::to_array<std::string_view>({"variant", "fen", "setup", "result", "termination", "winner"});
  const std::string lower = lower_case(name);
  const auto is_among = [&](const auto& names) { return std::ranges::count(names, lower) > 0; };
  return !lower.empty() &&
         lower.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_") == std::string::npos &&
         !is_among(others) && std::ranges::none_of(side_names, is_among);
}

ScoreSheet sheet_from_tags(const WrittenGame& game) {
  ScoreSheet sheet{.players = {player_in(game, 0), player_in(game, 1)}, .result = claimed_result(game)};
  for (const auto& [name, value] : game.tags) {
    if (is_free_tag(name) && !value.empty() && value != "?" && value != "????.??.??")
      sheet.tags[name] = value;
  }
  return sheet;
}

}  // namespace mancala::notation
