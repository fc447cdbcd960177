
#include "mechanics/oddities.hpp"
#include "mechanics/recipe_game.hpp"

namespace mancala::oddity {
namespace {

/// A move that comes to rest without having reached another side captures nothing, and is followed by
/// another.
class MustCross final : public Mechanic, public step::Landing, public step::Preying, public step::Aftermath {
 public:
  using Mechanic::Mechanic;

  std::optional<Next> land(Table& table, Sowing& sowing) const override {
    if (sowing.crossed || !is_pit(sowing.last) || table[sowing.last] != 1) return std::nullopt;
    return Next::Stop;
  }

  void amend(const Position& /*position*/, const Sowing& sowing, Prey& prey) const override {
    if (!sowing.crossed) prey.clear();
  }

  void follow(Table& /*table*/, Sowing& sowing) const override {
    sowing.again |= !sowing.crossed && sowing.laps < most_laps;
  }
};

}  // namespace

MechanicMaker must_cross() {
  return maker_of<MustCross>();
}

}  // namespace mancala::oddity
