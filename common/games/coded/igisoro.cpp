#include "games/game_code.hpp"
#include "mechanics/resowing_game.hpp"

namespace mancala::igisoro {
namespace {

Expected<Rules> make(const Settings& settings) {
  return make_rules<ResowingGame>(ResowingRules{
      .filled = ResowingGame::rows_like(settings.word("setup") == "inner" ? 1 : 0),
      .reverse_pits = ResowingGame::for_both_seats({"a1", "h1", "b2", "g2"}),
      .quiet_turns = settings.number("opening"),
  });
}

}  // namespace

GameCode code() {
  return {{choice_option({"setup", "Set-up", "Which rows start with four seeds a pit."},
                         {{"inner", "Inner rows"}, {"outer", "Outer rows"}}),
           number_choice_option(
               {"opening", "Peaceful turns", "How many of each player's first turns cannot capture."}, {1, 2},
               1)},
          make};
}

}  // namespace mancala::igisoro
