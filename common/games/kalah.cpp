#include "games/definition.hpp"
#include "mechanics/plain_game.hpp"

namespace mancala::kalah {
namespace {

Expected<Rules> make(const Settings& settings) {
  return make_rules<PlainGame>(Recipe{
      .board = Board::of_rows(2, settings.number("columns"), Stores::Sown),
      .seeds = settings.number("seeds"),
      .capture = {.by = CaptureBy::Across,
                  .side = Side::Own,
                  .last_seed = settings.flag("empty-capture") ? LastSeed::TakenEvenAlone : LastSeed::Taken},
      .turns = {.again_from_store = true, .pie = settings.flag("pie")},
      .endings = {{When::OneSideLeft}},
  });
}

}  // namespace

Definition definition() {
  return {
      {.id = "kalah",
       .name = "Kalah",
       .other_names = {"Kalaha", "Mancala"},
       .origin = "United States",
       .summary = "The game sold as Mancala. End in your store to move again, or in an empty pit to capture.",
       .options = {integer_option(columns_text, {2, 10}, 6), integer_option(seeds_text, {1, 12}, 4),
                   boolean_option(
                       {"empty-capture", "Empty capture",
                        "A last seed in your empty pit is stored even if the pit opposite is empty."},
                       false),
                   boolean_option(
                       {"pie", "Pie rule",
                        "After the first turn, the second player may swap sides instead of sowing."},
                       false)}},
      make};
}

}  // namespace mancala::kalah
