
#include "mechanics/oddities.hpp"
#include "mechanics/recipe_game.hpp"

namespace mancala::oddity {
namespace {

/// One seat must bring every seed into the store, and loses by ending a move anywhere else.
class Solitaire final : public Mechanic, public step::Aftermath {
 public:
  using Mechanic::Mechanic;

  void follow(Table& table, Sowing& sowing) const override {
    if (is_pit(sowing.last)) {
      table.finish(Reason::Stranded, {});
    } else if (table->seeds_on_board() == 0) {
      table.finish(Reason::Solved, SeatSet::only(0));
    }
  }
};

}  // namespace

MechanicMaker solitaire() {
  return maker_of<Solitaire>();
}

}  // namespace mancala::oddity
