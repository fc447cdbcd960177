#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "mancala/record.hpp"
#include "room/clocks.hpp"

namespace mancala::server {

/// What a host asks to play.
struct GameRequest {
  std::string game;
  Options options;
  std::optional<TimeControl> clock;
};

/// What a room plays.
struct GamePlan {
  Record setup;  ///< With its revision and every option.
  bool layout_is_drawn = false;
  std::optional<TimeControl> clock;
};

/// Fails with `unknown_game` or `bad_option`.
Expected<GamePlan> make_plan(const GameRequest& request, std::uint64_t random_seed);

/// The plan's setup, on a layout drawn afresh.
Record with_new_layout(const GamePlan& plan, std::uint64_t random_seed);

}  // namespace mancala::server
