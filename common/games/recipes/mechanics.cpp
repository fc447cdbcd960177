// Which oddities a recipe's rules call for.

#include "games/recipes/vocabulary.hpp"
#include "mechanics/oddities.hpp"

namespace mancala::recipes {
namespace {

PitSet marked(const Board& board, std::string_view wanted) {
  PitSet pits;
  for (const auto& [pit, mark] : board.marks()) {
    if (mark == wanted) pits.insert(pit);
  }
  return pits;
}

CaptureRule other_capture_for(const Settings& settings) {
  if (settings.is("other-capture", "even"))
    return {.by = CaptureBy::Count, .counts = Counts::even(), .side = Side::Other};
  return {.by = CaptureBy::Across, .side = Side::Own, .last_seed = LastSeed::Taken};
}

oddity::RoundRule round_rule_for(const Settings& settings) {
  using oddity::NextOpener;
  using oddity::Refill;
  oddity::RoundRule rule = {Refill::CloseFromRight, NextOpener::Alternates, settings.number("round-minimum")};
  if (settings.is("refill", "choice")) rule.refill = Refill::CloseByChoice;
  if (settings.is("refill", "cede")) rule.refill = Refill::Cede;
  if (settings.is("next-opener", "loser")) rule.opener = NextOpener::Loser;
  if (settings.is("next-opener", "last-mover")) rule.opener = NextOpener::LastMover;
  return rule;
}

}  // namespace

std::vector<MechanicMaker> mechanics_for(const Settings& settings, const Board& board) {
  std::vector<MechanicMaker> all;
  const auto add_if = [&](bool wanted, MechanicMaker maker) {
    if (wanted) all.push_back(std::move(maker));
  };
  // The states of Tshuba's family have `head` and `bonus` whether or not those are in play.
  const bool like_tshuba = board.rows() == 4 && settings.is("circuit", "own-side") &&
                           settings.is("capture", "across") && settings.is("last-seed", "stays") &&
                           !is_ring(settings);
  const PitSet heads = marked(board, "head");

  add_if(board.seats() == 1, oddity::solitaire());
  add_if(settings.is("endless-sowing", "loses"), oddity::endless_sowing_loses());
  add_if(settings.flag("race"), oddity::race());

  // These two see every lap, so they come before any that may end one.
  add_if(settings.flag("no-return"), oddity::no_return());
  add_if(settings.flag("opened-only"), oddity::opened_only());
  add_if(!settings.is("singles", "free"), oddity::singles_last(settings.is("singles", "last-spaced")));
  add_if(settings.flag("heads") || like_tshuba, oddity::heads(heads));
  add_if(settings.flag("harvest"), oddity::harvest(marked(board, "eye"), settings.is("emptied", "lapses")));

  add_if(settings.is("capture", "resow"), oddity::resowing(settings.flag("both-pits")));
  add_if(settings.flag("tuzdyk-bars"), oddity::tuzdyk_bars());

  add_if(settings.is("capture-from", "all"), oddity::capture_from_all());
  add_if(!settings.is("other-capture", "none"), oddity::other_capture(other_capture_for(settings)));
  add_if(settings.flag("must-cross"), oddity::must_cross());
  add_if(settings.is("traps", "uur"), oddity::uur());
  add_if(settings.flag("must-go-round"), oddity::must_go_round());
  add_if(board.has_ends(), oddity::mandarins(settings.number("mandarin"), settings.flag("protect-young")));

  add_if(settings.flag("again-once"), oddity::again_once());
  add_if(settings.number("bonus") > 0 || like_tshuba, oddity::bonus(settings.number("bonus"), heads));
  add_if(settings.is("stuck", "restock"), oddity::restocking());
  // The states of Bechi have `round` and `closed` even in a single round.
  add_if(settings.number("rounds") > 1 || settings.is("refill", "choice"),
         oddity::rounds(round_rule_for(settings)));
  return all;
}

}  // namespace mancala::recipes
