
#include "mechanics/oddities.hpp"
#include "mechanics/recipe_game.hpp"

namespace mancala::oddity {
namespace {

/// A last seed in any trap takes from it, except in one of the sower's own eyes. The sower moves again
/// from a trap of its own, and from the opponent's eye.
class Harvest final : public Mechanic, public step::Landing {
 public:
  Harvest(const RecipeGame& rules, PitSet eyes, bool emptied_traps_lapse)
      : Mechanic(rules), eyes_(eyes), emptied_traps_lapse_(emptied_traps_lapse) {}

  std::optional<Next> land(Table& table, Sowing& sowing) const override {
    const Place trap = sowing.last;
    if (!table->is_trap(trap)) return std::nullopt;
    const bool in_an_eye = eyes_.contains(trap);
    if (in_an_eye && table->owner(trap) == table->turn) return Next::Stop;
    raid(table, trap);
    sowing.again = in_an_eye || table->trap_owner(trap) == table->turn;
    if (table[trap] == 0 && emptied_traps_lapse_) table.remove_trap(trap);
    return Next::Stop;
  }

 private:
  PitSet eyes_;
  bool emptied_traps_lapse_;
};

}  // namespace

MechanicMaker harvest(PitSet eyes, bool emptied_traps_lapse) {
  return maker_of<Harvest>(eyes, emptied_traps_lapse);
}

}  // namespace mancala::oddity
