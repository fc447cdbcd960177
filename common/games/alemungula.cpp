#include "games/definition.hpp"
#include "mechanics/recipe_game.hpp"

namespace mancala::alemungula {
namespace {

Recipe recipe_for(const Settings& settings) {
  const bool sudanese = settings.word("variant") != "alemungula";
  const bool little_goat = settings.word("variant") == "um-el-tuweisat";
  const int size = little_goat ? 3 : 5;
  return {
      .board = Board::of_rows(2, size),
      .seeds = size,
      .sowing = {.heading = Heading::ByPit, .fewest_seeds = sudanese ? 2 : 1},
      .capture = {.by = CaptureBy::Count,
                  .counts = little_goat ? Counts{2} : Counts{2, 4},
                  .side = Side::Other,
                  .series = Series::Backward},
      .turns = {.passes = sudanese},
      .endings = {{When::Majority, Leftovers::Stay}, {When::Stuck}},
  };
}

struct Memory {
  Place just_crossed = nowhere;  ///< A single seed that may not be taken straight back.
};

class Alemungula final : public RecipeGame {
 public:
  explicit Alemungula(const Settings& settings) : RecipeGame(recipe_for(settings)) {}

  Position start() const override {
    Position position = RecipeGame::start();
    position.remember(Memory());
    return position;
  }

  void describe(const Position& position, StateWriter& state) const override {
    const Place barred = position.memory<Memory>().just_crossed;
    if (barred != nowhere && !position.over()) state.marks({{barred, "blocked"}});
  }

  std::string why_illegal(const Position& position, Move move) const override {
    const bool takes_back = move.pit() != nowhere && move.pit() == position.memory<Memory>().just_crossed;
    return takes_back ? "that seed has just been moved across" : RecipeGame::why_illegal(position, move);
  }

 private:
  bool may_lift(const Position& position, Place pit) const override {
    return pit != position.memory<Memory>().just_crossed && RecipeGame::may_lift(position, pit);
  }

  Next land(Table& table, Sowing& sowing) const override {
    const bool crossed_alone = sowing.seeds == 1 && sowing.crossed && table[sowing.last] == 1;
    table->memory<Memory>().just_crossed = crossed_alone ? sowing.last : nowhere;
    return RecipeGame::land(table, sowing);
  }
};

}  // namespace

Definition definition() {
  return {{.id = "alemungula",
           .name = "Alemungula",
           .other_names = {"Um el Bagara", "Um el Tuweisat"},
           .origin = "Western Ethiopia and Sudan",
           .summary = "The pit that you choose sets the direction. Make twos and fours on the other side.",
           .options = {choice_option(
               {"variant", "Variant",
                "The two Sudanese games never sow a single seed; Um el Tuweisat is smaller."},
               {{"alemungula", "Alemungula"},
                {"um-el-bagara", "Um el Bagara"},
                {"um-el-tuweisat", "Um el Tuweisat"}})}},
          from_settings<Alemungula>};
}

}  // namespace mancala::alemungula
