
#include "mechanics/oddities.hpp"
#include "mechanics/recipe_game.hpp"

namespace mancala::oddity {
namespace {

/// Only a move that has dropped a seed in the sower's store captures.
class MustGoRound final : public Mechanic, public step::Preying {
 public:
  using Mechanic::Mechanic;

  void amend(const Position& /*position*/, const Sowing& sowing, Prey& prey) const override {
    if (!sowing.stored) prey.clear();
  }
};

}  // namespace

MechanicMaker must_go_round() {
  return maker_of<MustGoRound>();
}

}  // namespace mancala::oddity
