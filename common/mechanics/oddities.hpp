#pragma once

#include "mechanics/mechanic.hpp"

/// Each has a file of its name in `oddities/`. docs/custom.md says what they do, under their options.
namespace mancala::oddity {

/// With fewer in its square, a mandarin is young.
inline constexpr int seeds_of_a_grown_mandarin = 5;

// Lifting.
MechanicMaker singles_last(bool spaced);
MechanicMaker no_return();
MechanicMaker race();

// Sowing.
MechanicMaker heads(PitSet pits);
MechanicMaker must_cross();
MechanicMaker endless_sowing_loses();
MechanicMaker solitaire();

// Captures.
MechanicMaker other_capture(CaptureRule rule);
MechanicMaker capture_from_all();
MechanicMaker resowing(bool needs_both_pits);
MechanicMaker must_go_round();
MechanicMaker opened_only();
MechanicMaker bonus(int pits, PitSet spared);
MechanicMaker mandarins(int worth, bool protects_young);

// Traps.
MechanicMaker tuzdyk_bars();
MechanicMaker harvest(PitSet eyes, bool emptied_traps_lapse);
MechanicMaker uur();

// Turns and rounds.
MechanicMaker again_once();
MechanicMaker restocking();

/// What becomes of the pits that a seat cannot fill.
enum class Refill { CloseFromRight, CloseByChoice, Cede };
enum class NextOpener { Alternates, Loser, LastMover };

struct RoundRule {
  Refill refill;
  NextOpener opener;
  int fewest_seeds;  ///< That each seat must have won, for another round.
};

MechanicMaker rounds(RoundRule rule);

}  // namespace mancala::oddity
