#pragma once

#include "core/options.hpp"
#include "mechanics/recipe.hpp"

namespace mancala {

/// What Ba-awa and its relatives share: relay sowing, in which a pit brought to four is captured.
/// `in_passing` takes a four made while seeds are still in hand, and `last` one made by a lap's last seed.
inline Recipe relay_for_fours(int columns, Taker in_passing, Taker last) {
  return {
      .board = Board::of_rows(2, columns),
      .seeds = 4,
      .sowing = {.relay = Relay::Onward},
      .capture = {.by = CaptureBy::Count, .counts = {4}, .taker = last},
      .passing = {.count = 4, .taker = in_passing},
  };
}

inline constexpr Ending last_four = {When::BoardDownTo, Leftovers::ToLastCapturer, 4};
inline constexpr Ending last_eight = {When::BoardDownTo, Leftovers::ToOpener, 8};

inline OptionSpec last_seeds_option() {
  return choice_option(
      {"ending", "Last seeds", "Who gets the last few seeds, which could not otherwise be captured."},
      {{"four", "Four, to the latest capturer"}, {"eight", "Eight, to the first player"}});
}

inline Ending last_seeds(const Settings& settings) {
  return settings.word("ending") == "four" ? last_four : last_eight;
}

}  // namespace mancala
