
#include "mechanics/oddities.hpp"
#include "mechanics/recipe_game.hpp"

namespace mancala::oddity {
namespace {

/// A second way to capture, tried when the first takes nothing.
class OtherCapture final : public Mechanic, public step::Preying {
 public:
  OtherCapture(const RecipeGame& rules, CaptureRule rule) : Mechanic(rules), rule_(rule) {}

  void amend(const Position& position, const Sowing& sowing, Prey& prey) const override {
    if (!prey.empty()) return;
    for (const Place pit : find_prey(position, rule_, game().track(position.turn), sowing))
      prey.push_back(pit);
  }

 private:
  CaptureRule rule_;
};

}  // namespace

MechanicMaker other_capture(CaptureRule rule) {
  return maker_of<OtherCapture>(rule);
}

}  // namespace mancala::oddity
