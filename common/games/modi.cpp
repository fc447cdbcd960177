#include "games/definition.hpp"
#include "mechanics/plain_game.hpp"

namespace mancala::modi {
namespace {

Expected<Rules> make(const Settings& /*settings*/) {
  return make_rules<PlainGame>(Recipe{
      .board = Board::of_rows(2, 3),
      .seeds = 7,
      .sowing = {.fewest_seeds = 2, .first_seed = FirstSeed::LiftedPit},
      .capture = {.by = CaptureBy::Count,
                  .counts = {2, 4, 6},
                  .series = Series::Backward,
                  .series_crosses_sides = true},
      .turns = {.feeding = Feeding::SowASeed, .grand_slam = GrandSlam::Illegal, .quiet_moves = 1},
      .endings = {{When::Stuck}},
  });
}

}  // namespace

Definition definition() {
  return {{.id = "modi",
           .name = "Modi",
           .other_names = {"Modiar"},
           .origin = "Morocco, near Tangier",
           .summary = "A children's game on six pits. Twos, fours and sixes are captured in either row."},
          make};
}

}  // namespace mancala::modi
