
#include "mechanics/oddities.hpp"
#include "mechanics/recipe_game.hpp"

namespace mancala::oddity {
namespace {

class EndlessSowingLoses final : public Mechanic, public step::Aftermath {
 public:
  using Mechanic::Mechanic;

  void follow(Table& table, Sowing& sowing) const override {
    if (sowing.laps >= most_laps) table.finish(Reason::EndlessSowing, SeatSet::only(opponent(table->turn)));
  }
};

}  // namespace

MechanicMaker endless_sowing_loses() {
  return maker_of<EndlessSowingLoses>();
}

}  // namespace mancala::oddity
