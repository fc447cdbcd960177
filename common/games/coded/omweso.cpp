#include "games/game_code.hpp"
#include "mechanics/resowing_game.hpp"

namespace mancala::omweso {
namespace {

Expected<Rules> make(const Settings& settings) {
  const bool free_setup = settings.word("setup") == "free";
  return make_rules<ResowingGame>(ResowingRules{
      .filled = free_setup ? PitSet() : ResowingGame::rows_like(0),
      .reserve = free_setup ? 32 : 0,
      .reverse_pits =
          settings.flag("reverse") ? ResowingGame::for_both_seats({"a1", "b1", "a2", "b2"}) : PitSet(),
      .both_ends = settings.flag("both-ends"),
  });
}

}  // namespace

GameCode code() {
  return {{choice_option({"setup", "Set-up", "Start from a fixed layout, or place your own 32 seeds."},
                         {{"fours", "Four in each outer pit"}, {"free", "Place your own"}}),
           boolean_option(
               {"reverse", "Reverse pits", "Your four leftmost pits may sow clockwise to capture."}, true),
           boolean_option(
               {"both-ends", "Win at both ends", "Capturing at both ends in one turn wins the game."}, true)},
          make};
}

}  // namespace mancala::omweso
