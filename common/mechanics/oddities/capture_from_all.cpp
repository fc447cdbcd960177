
#include "mechanics/oddities.hpp"
#include "mechanics/recipe_game.hpp"

namespace mancala::oddity {
namespace {

/// On a ring, a capture across takes that pit of every other seat, and not only of the next.
class CaptureFromAll final : public Mechanic, public step::Preying {
 public:
  using Mechanic::Mechanic;

  void amend(const Position& position, const Sowing& sowing, Prey& prey) const override {
    const CaptureRule& rule = game().recipe().capture;
    if (position[sowing.last] != 1 || !lies_on(position, sowing.last, rule.side)) return;
    const Board& board = *position.board;
    prey.clear();
    for (Seat seat = 0; seat < board.seats(); ++seat) {
      const Place pit = board.pit(seat, board.column(board.facing(sowing.last)));
      if (seat != board.row(sowing.last) && position[pit] > 0 && !position.is_trap(pit)) prey.push_back(pit);
    }
    add_last_seed(prey, rule, sowing);
  }
};

}  // namespace

MechanicMaker capture_from_all() {
  return maker_of<CaptureFromAll>();
}

}  // namespace mancala::oddity
