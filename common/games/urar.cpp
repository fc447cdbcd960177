#include <algorithm>

#include "games/definition.hpp"
#include "mechanics/recipe_game.hpp"

namespace mancala::urar {
namespace {

constexpr int most_moves_without_capture = 40;

Recipe recipe_for(int columns) {
  return {
      .board = Board::of_rows(2, columns),
      .seeds = columns == 2 ? 7 : 4,
      .sowing = {.fewest_seeds = 2, .first_seed = FirstSeed::LiftedPit},
      .capture = {.by = CaptureBy::Count,
                  .counts = {2, 4},
                  .side = Side::Own,
                  .series = Series::Backward,
                  .series_crosses_sides = true},
      .turns = {.feeding = Feeding::SowASeed, .grand_slam = GrandSlam::Illegal},
      .endings = {{When::Stuck, Leftovers::Stay}},
      .after_endless_play = Leftovers::Stay,
  };
}

class Urar final : public RecipeGame {
 public:
  explicit Urar(const Settings& settings) : RecipeGame(recipe_for(settings.number("columns"))) {}

  int patience(const Position& position) const override {
    return most_moves_without_capture - position.idle_moves;
  }
  int patience_when_near() const override { return most_moves_without_capture / 2; }

 private:
  Heading heading(Seat seat, Place /*pit*/) const override { return seat == 0 ? Heading::Ccw : Heading::Cw; }

  /// Single seeds cannot be played, so a row of them is starving too.
  bool must_feed(const Position& position) const override {
    return std::ranges::none_of(board().path(opponent(position.turn)),
                                [&](Place pit) { return position[pit] >= 2; });
  }
};

}  // namespace

Definition definition() {
  return {{.id = "urar",
           .name = "Urar n kkuz imrujen",
           .other_names = {"Urar n mraw imrujen"},
           .origin = "Berber shepherds of northern Morocco",
           .summary = "The players sow in opposite directions, and capture twos and fours on their own side.",
           .provenance = Provenance::Reconstructed,
           .options = {number_choice_option(
               {"columns", "Pits a side", "Two pits of seven, or the recorded game's five pits of four."},
               {2, 5}, 2)}},
          from_settings<Urar>};
}

}  // namespace mancala::urar
