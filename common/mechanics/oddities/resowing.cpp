
#include "mechanics/oddities.hpp"
#include "mechanics/recipe_game.hpp"

namespace mancala::oddity {
namespace {

/// A last seed in an occupied pit of the sower's captures what faces it, and that is the next handful.
class Resowing final : public Mechanic, public step::Landing {
 public:
  Resowing(const RecipeGame& rules, bool needs_both_pits)
      : Mechanic(rules), needs_both_pits_(needs_both_pits) {}

  std::optional<Next> land(Table& table, Sowing& sowing) const override {
    const Place last = sowing.last;
    if (table->owner(last) != table->turn || table[last] < 2 || game().in_quiet_opening(*table))
      return std::nullopt;
    const Place facing = table->board->facing(last);
    if (facing == nowhere || table[facing] == 0) return std::nullopt;
    const Place behind = table->board->behind(facing);
    if (needs_both_pits_ && behind != nowhere && table[behind] == 0) return std::nullopt;

    table.capture_into_hand(facing);
    if (behind != nowhere) table.capture_into_hand(behind);
    sowing.from = the_hand;
    return Next::Relay;
  }

 private:
  bool needs_both_pits_;
};

}  // namespace

MechanicMaker resowing(bool needs_both_pits) {
  return maker_of<Resowing>(needs_both_pits);
}

}  // namespace mancala::oddity
