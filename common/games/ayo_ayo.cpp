#include "games/definition.hpp"
#include "mechanics/fours.hpp"
#include "mechanics/plain_game.hpp"

namespace mancala::ayo_ayo {
namespace {

Recipe capturing_fours(Taker in_passing) {
  Recipe recipe = relay_for_fours(6, in_passing, Taker::Sower);
  recipe.turns.feeding = Feeding::LeaveASeed;
  recipe.endings = {last_four, {When::Stuck}};
  return recipe;
}

Recipe capturing_across() {
  return {
      .board = Board::of_rows(2, 6),
      .seeds = 4,
      .sowing = {.skips_lifted_pit = true, .relay = Relay::Onward},
      .capture = {.by = CaptureBy::Across, .side = Side::Own, .last_seed = LastSeed::Taken},
      .turns = {.feeding = Feeding::LeaveASeed},
      .endings = {{When::Stuck}},
  };
}

Expected<Rules> make(const Settings& settings) {
  const std::string capture = settings.word("capture");
  if (capture == "across") return make_rules<PlainGame>(capturing_across());
  return make_rules<PlainGame>(capturing_fours(capture == "four" ? Taker::Sower : Taker::Owner));
}

}  // namespace

Definition definition() {
  return {{.id = "ayo-ayo",
           .name = "Ayo-ayo",
           .other_names = {"Ayoayo", "Ayòayò"},
           .origin = "The Yoruba of Nigeria",
           .summary = "Sow lap after lap, and take every four that you make on the way.",
           .provenance = Provenance::PartlyReconstructed,
           .options = {choice_option(
               {"capture", "Capture", "Three games share the name; most books describe the last."},
               {{"four", "Every four, for the sower"},
                {"mixed", "Fours in passing, for the owner"},
                {"across", "Across from an empty pit"}})}},
          make};
}

}  // namespace mancala::ayo_ayo
