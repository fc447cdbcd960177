
#include "mechanics/oddities.hpp"
#include "mechanics/recipe_game.hpp"

namespace mancala::oddity {
namespace {

/// No trap is made in a side's last pit, or in the counterpart of another trap.
class TuzdykBars final : public Mechanic, public step::Trapping {
 public:
  using Mechanic::Mechanic;

  bool bars_trap(const Position& position, Place pit) const override {
    const Board& board = *position.board;
    return pit == board.path(board.owner(pit)).back() || position.is_trap(board.turned(pit));
  }
};

}  // namespace

MechanicMaker tuzdyk_bars() {
  return maker_of<TuzdykBars>();
}

}  // namespace mancala::oddity
