#include "games/definition.hpp"
#include "mechanics/plain_game.hpp"

namespace mancala::oware {
namespace {

GrandSlam grand_slam(const std::string& rule) {
  if (rule == "forbidden") return GrandSlam::IllegalUnlessForced;
  if (rule == "capture") return GrandSlam::Captures;
  return rule == "forfeit" ? GrandSlam::Forfeits : GrandSlam::CapturesNothing;
}

Recipe abapa(const Settings& settings) {
  return {
      .board = Board::of_rows(2, settings.number("columns")),
      .seeds = settings.number("seeds"),
      .sowing = {.skips_lifted_pit = true},
      .capture = {.by = CaptureBy::Count, .counts = {2, 3}, .side = Side::Other, .series = Series::Backward},
      .turns = {.feeding = Feeding::SowASeed, .grand_slam = grand_slam(settings.word("grand-slam"))},
      .endings = {{When::Stuck}, {When::Repetition}, {When::Majority, Leftovers::Stay}},
  };
}

Recipe micro_wari(const Settings& settings) {
  return {
      .board = Board::of_rows(2, settings.number("columns")),
      .seeds = settings.number("seeds"),
      .capture = {.by = CaptureBy::Count, .counts = {1}, .side = Side::Other},
      .endings = {{When::Stuck}, {When::Repetition, Leftovers::Stay}, {When::Majority, Leftovers::Stay}},
  };
}

Expected<Rules> make(const Settings& settings) {
  return make_rules<PlainGame>(settings.word("variant") == "abapa" ? abapa(settings) : micro_wari(settings));
}

}  // namespace

Definition definition() {
  return {
      {.id = "oware",
       .name = "Oware",
       .other_names = {"Wari", "Warri", "Awalé", "Awélé", "Ouri", "Abapa"},
       .origin = "Ghana, West Africa and the Caribbean",
       .summary = "The tournament classic. Make twos and threes on the other side, and never let it starve.",
       .options = {integer_option(columns_text, {1, 10}, 6), integer_option(seeds_text, {1, 8}, 4),
                   choice_option({"grand-slam", "Grand slam",
                                  "What happens to a move that would capture all of the opponent's seeds."},
                                 {{"no-capture", "Captures nothing"},
                                  {"forbidden", "Is forbidden"},
                                  {"capture", "Captures"},
                                  {"forfeit", "Captures, but forfeits the rest"}}),
                   choice_option(
                       {"variant", "Variant",
                        "Micro-Wari captures only a last seed that falls in an empty pit opposite."},
                       {{"abapa", "Abapa"}, {"micro-wari", "Micro-Wari"}})}},
      make};
}

}  // namespace mancala::oware
