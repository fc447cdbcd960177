#pragma once

#include <utility>

#include "core/options.hpp"
#include "mechanics/recipe.hpp"

namespace mancala {

/// What the games of the Selus family share: relay sowing in which a last seed that makes four claims
/// a pit, the wegue, played until neither seat can move.
inline Recipe relay_for_wegues(Board board, int seeds, Side where_made) {
  return {
      .board = std::move(board),
      .seeds = seeds,
      .sowing = {.relay = Relay::Onward},
      .traps = {.count = 4, .side = where_made},
      .turns = {.passes = true},
      .endings = {{When::Stuck}},
  };
}

inline OptionSpec wegues_option() {
  return choice_option({"wegues", "A wegue belongs to", "Raiding makes the livelier game."},
                       {{"gift", "The other player, as a gift"}, {"raid", "Its maker, but can be raided"}});
}

inline void give_or_raid(TrapRule& wegues, const Settings& settings) {
  wegues.raids = settings.word("wegues") == "raid";
  wegues.owner = wegues.raids ? Taker::Sower : Taker::Owner;
}

}  // namespace mancala
