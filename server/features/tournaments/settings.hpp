#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/json_writer.hpp"
#include "room/game_plan.hpp"

namespace mancala::server::tournament {

enum class System { Swiss, RoundRobin, Arena, Knockout };
enum class TieBreak { HeadToHead, Buchholz, SonnebornBerger, Seeds };

inline constexpr int longest_arena_in_minutes = 360;

/// What is chosen beforehand, and never changes.
struct Settings {
  std::string name;
  GameRequest plays;
  System system = System::Swiss;
  int rounds = 0;   ///< Of a Swiss.
  Millis length{};  ///< Of an arena.
  int cycles = 1;
  int games = 1;
  Millis show_up{};
  Millis pause{};
  std::vector<TieBreak> tie_breaks;
  std::optional<Time> starts_at;
  bool is_public = false;
  bool accounts_only = false;
  bool needs_approval = false;
  bool real_boards = false;

  // These follow from the game.
  std::vector<int> teams = {0, 1};  ///< Of each seat at a full board.
  int fewest_seats = 2;

  int seats() const { return static_cast<int>(teams.size()); }
  std::size_t most_entrants() const;
};

/// From a request's body, or from `write_settings`. It does not look at the game.
Expected<Settings> parse_settings(std::string_view body);
/// Checks the game, and works out what follows from it.
std::optional<Error> fit_to_game(Settings& settings);
/// Members of an object that is open.
void write_settings(JsonWriter& json, const Settings& settings, std::optional<int> rounds);

/// For a board of so many players.
Expected<GamePlan> plan_board(const Settings& settings, int players, std::uint64_t random_seed);

std::string_view tie_break_name(TieBreak tie_break);

}  // namespace mancala::server::tournament
