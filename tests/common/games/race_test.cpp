#include <algorithm>

#include "match/line.hpp"
#include "support/sandbox.hpp"

namespace mancala::race_test {
namespace {

MoveList choices_of(const Game& game, Position position, Seat seat) {
  position.turn = seat;
  return game.legal_moves(position);
}

/// Has the seat a way to race such that, whatever the other chooses, it wins or has the first turn?
bool can_force_first_turn(const Game& game, const Position& position, Seat seat) {
  if (2 * position[store_of(seat)] > position.seeds_on_board() + position.seeds_in_stores()) return true;
  if (game.prompt(position).key != "race") return position.turn == seat;
  return std::ranges::any_of(choices_of(game, position, seat), [&](Move own) {
    std::vector<Position> outcomes;
    for (const Move other : choices_of(game, position, opponent(seat))) {
      Position& next = outcomes.emplace_back(position);
      game.play(next, position.turn == seat ? own : other);
      game.play(next, position.turn == seat ? other : own);
    }
    // Heats can follow one another for long, so the likeliest refutations come first.
    std::ranges::stable_sort(outcomes, {}, [&](const Position& next) {
      return std::pair(game.prompt(next).key == "race", next.stored_lead(seat));
    });
    return std::ranges::all_of(outcomes,
                               [&](const Position& next) { return can_force_first_turn(game, next, seat); });
  });
}

TEST(Race, TakesAwayTheWinInTheFirstTurn) {
  for (const char* game : {"sungka", "congkak"})
    EXPECT_EQ(Sandbox(game).play("g1 f1 a1 a1 g1 e1 g1 d1 a1").stores(), (Numbers{54, 0}));
  // The variants differ only in captures, which a race has none of.
  for (const Record& race :
       {Record{"sungka", {{"opening", "race"}}}, Record{"congkak", {{"opening", "race"}}},
        Record{"congkak", {{"opening", "race"}, {"columns", 5}}},
        Record{"congkak", {{"opening", "race"}, {"columns", 9}}}}) {
    const auto setup = set_up(race);
    for (const Seat seat : {0, 1})
      EXPECT_FALSE(can_force_first_turn(*setup->rules, setup->start, seat)) << seat << record_json(race);
  }
}

Sandbox sungka_race(Options options = {}) {
  options["opening"] = "race";
  return Sandbox("sungka", options);
}

TEST(Race, IsWhatFormsChooseButNotWhatABareRecordMeans) {
  EXPECT_EQ(Sandbox("sungka").state("prompt"), R"("sow")");
  for (const char* game : {"sungka", "congkak"})
    EXPECT_EQ((*find_game(game))->options.front().suggested, OptionValue("race"));
}

TEST(Race, TheFirstChoiceLeavesNoTrace) {
  Sandbox game = sungka_race().play("c1");
  EXPECT_EQ(game.pits(), Grid(2, Numbers(7, 7)));
  EXPECT_EQ(game.events(), "[]");
  EXPECT_EQ(game.turn(), 1);
}

TEST(Race, IsRunAgainWhenBothEndInTheirStores) {
  const Sandbox game = sungka_race().play("g1 a2");
  EXPECT_EQ(game.stores(), (Numbers{1, 1}));
  EXPECT_EQ(game.state("prompt"), R"("race")");
  EXPECT_EQ(game.turn(), 0);
}

TEST(Race, GoesToTheHandThatEndsInItsStoreOrElseStopsFirst) {
  const auto leader = [](const std::map<std::string, int>& pits, const char* moves) {
    return sungka_race().set_only(pits).play(moves).turn();
  };
  EXPECT_EQ(leader({{"g1", 1}, {"d2", 4}}, "g1 d2"), 1);
  EXPECT_EQ(leader({{"g1", 3}, {"a2", 2}}, "g1 a2"), 1);
  EXPECT_EQ(leader({{"g1", 2}, {"a2", 2}}, "g1 a2"), 0);
}

TEST(Race, CapturesNothing) {
  EXPECT_EQ(sungka_race().set_only({{"g1", 1}, {"f2", 5}, {"a2", 1}}).play("g1 a2").stores(),
            (Numbers{0, 0}));
}

TEST(Race, OpensEachRoundAndSkipsBurntPits) {
  Sandbox game =
      sungka_race({{"rounds", 2}}).set_only({{"a1", 1}, {"g2", 1}}).set_stores({80, 16}).play("a1 g2");
  EXPECT_EQ(game.state("round"), "2");
  EXPECT_EQ(game.state("prompt"), R"("race")");
  EXPECT_EQ(game.legal(), "f2 g2");
  game.play("f2 a1");
  EXPECT_EQ(game.at("a2") + game.at("e2"), 0);
}

}  // namespace
}  // namespace mancala::race_test
