
#include "mechanics/oddities.hpp"
#include "mechanics/recipe_game.hpp"

namespace mancala::oddity {
namespace {

/// A move that comes to rest without having reached another side captures nothing, and is followed by
/// another.
class MustCross final : public Mechanic, public step::Landing {
 public:
  using Mechanic::Mechanic;

  std::optional<Next> land(Table& table, Sowing& sowing) const override {
    if (sowing.crossed || !is_pit(sowing.last) || table[sowing.last] != 1) return std::nullopt;
    sowing.again = true;
    return Next::Stop;
  }
};

}  // namespace

MechanicMaker must_cross() {
  return maker_of<MustCross>();
}

}  // namespace mancala::oddity
