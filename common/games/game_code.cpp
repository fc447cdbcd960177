#include "games/game_code.hpp"

#include <map>

/// Each is a namespace with a `code()`, in a file of that name in `coded/`.
// clang-format off
#define MANCALA_CODED_GAMES(GAME) \
  GAME(bao) GAME(igisoro) GAME(kauri) GAME(lab_madjnuni) GAME(ohojichi) GAME(omweso) GAME(redu) GAME(songo) \
  GAME(torus)
// clang-format on

#define MANCALA_DECLARE(game) \
  namespace mancala::game {   \
  GameCode code();            \
  }
MANCALA_CODED_GAMES(MANCALA_DECLARE)

namespace mancala {

const GameCode* find_code(std::string_view name) {
#define MANCALA_LIST(game) {#game, game::code()},
  static const std::map<std::string_view, GameCode> all = {MANCALA_CODED_GAMES(MANCALA_LIST)};
  const auto found = all.find(name);
  return found == all.end() ? nullptr : &found->second;
}

}  // namespace mancala
