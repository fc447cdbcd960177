#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "mancala/record.hpp"
#include "room/clocks.hpp"

namespace mancala::server {

inline constexpr int most_sets = 25;

/// What a host asks to play.
struct GameRequest {
  std::string game;
  Options options;
  std::optional<TimeControl> clock;
  // For a game that begins at some point of a record.
  std::optional<int> revision;
  std::optional<Start> start;
  std::vector<std::string> moves;
  std::optional<CarriedRecipe> recipe;
  int sets = 1;
  bool is_rated = false;
};

/// A room that plays one game of a tournament, between people whom the server has seated.
struct Fixture {
  std::string tournament;  ///< Its code.
  std::string name;
  int round = 0;
  Millis show_up{};  ///< For each seat's first move.

  bool operator==(const Fixture&) const = default;
};

/// What a room plays.
struct GamePlan {
  Record setup;  ///< With its revision, every option, and any moves that each game begins with.
  bool layout_is_drawn = false;
  std::optional<TimeControl> clock;
  std::optional<int> sets;  ///< The length of a match; none for single games.
  bool is_rated = false;
  std::optional<Fixture> fixture;
};

/// Fails with `unknown_game`, `bad_option` or `illegal_move`.
Expected<GamePlan> make_plan(const GameRequest& request, std::uint64_t random_seed);

/// Whether they differ in nothing but the clock, the sets, being rated, and the luck of a drawn layout.
bool is_same_game(const GamePlan& one, const GamePlan& other);

/// The plan's setup, on a layout drawn afresh.
Record with_new_layout(const GamePlan& plan, std::uint64_t random_seed);

}  // namespace mancala::server
