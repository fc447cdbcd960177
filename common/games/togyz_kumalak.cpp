#include "games/definition.hpp"
#include "mechanics/recipe_game.hpp"

namespace mancala::togyz_kumalak {
namespace {

constexpr TrapRule tuzdyks = {.count = 3, .side = Side::Other, .limit = 1, .kind = TrapKind::Draining};

Recipe recipe_for(const Settings& settings) {
  const bool bestemshe = settings.word("variant") == "bestemshe";
  const int size = bestemshe ? 5 : 9;
  return {
      .board = Board::of_rows(2, size),
      .seeds = size,
      .sowing = {.first_seed = FirstSeed::LiftedPitUnlessAlone},
      .capture = {.by = CaptureBy::Count, .counts = Counts::even(), .side = Side::Other},
      .traps = bestemshe ? TrapRule() : tuzdyks,
      .endings = {{When::Stuck}, {When::Majority, Leftovers::Stay}},
  };
}

class TogyzKumalak final : public RecipeGame {
 public:
  explicit TogyzKumalak(const Settings& settings) : RecipeGame(recipe_for(settings)) {}

 private:
  bool may_trap(const Position& position, Place pit) const override {
    if (!RecipeGame::may_trap(position, pit)) return false;
    const bool ninth_pit = board().column_from_left(pit) == board().columns() - 1;
    const bool same_number_as_opponents = position.is_trap(board().turned(pit));
    return !ninth_pit && !same_number_as_opponents;
  }
};

}  // namespace

Definition definition() {
  return {
      {.id = "togyz-kumalak",
       .name = "Togyz Kumalak",
       .other_names = {"Togyzqumalaq", "Toguz Kumalak", "Toguz Korgool", "Bestemshe"},
       .origin = "Kazakhstan and Kyrgyzstan",
       .summary = "Nine pits of nine. Capture even pits, and claim one tuzdyk that earns for you all game.",
       .options = {choice_option({"variant", "Variant", "Bestemshe has five pits of five, and no tuzdyks."},
                                 {{"togyz-kumalak", "Togyz Kumalak"}, {"bestemshe", "Bestemshe"}})}},
      from_settings<TogyzKumalak>};
}

}  // namespace mancala::togyz_kumalak
