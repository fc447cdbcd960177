#include <algorithm>
#include <set>

#include "match/line.hpp"
#include "support/sandbox.hpp"

namespace mancala::race_test {
namespace {

/// Can the seat store more than half of the seeds before the other has a turn?
bool can_win_at_once(const Game& game, const Position& position, Seat seat, std::set<std::uint64_t>& seen) {
  if (2 * position[store_of(seat)] > position.seeds_on_board() + position.seeds_in_stores()) return true;
  if (position.over() || position.turn != seat || !seen.insert(position.search_key()).second) return false;
  return std::ranges::any_of(game.legal_moves(position), [&](Move move) {
    Position next = position;
    game.play(next, move);
    return can_win_at_once(game, next, seat, seen);
  });
}

/// Has the seat a way to race after which, whatever the other chose, it wins before the other has a turn?
bool has_forced_win(const Game& game, const Position& position, Seat seat) {
  if (position.over() || game.prompt(position).key != "race") {
    std::set<std::uint64_t> seen;
    return can_win_at_once(game, position, seat, seen);
  }
  const auto choices_of = [&](Seat chooser) {
    Position choosing = position;
    choosing.turn = chooser;
    return game.legal_moves(choosing);
  };
  return std::ranges::any_of(choices_of(seat), [&](Move own) {
    return std::ranges::all_of(choices_of(opponent(seat)), [&](Move other) {
      Position next = position;
      game.play(next, position.turn == seat ? own : other);
      game.play(next, position.turn == seat ? other : own);
      return has_forced_win(game, next, seat);
    });
  });
}

bool has_forced_win(const std::string& game, Options options, const char* opening, Seat seat) {
  options["opening"] = opening;
  const auto setup = set_up({game, options});
  return has_forced_win(*setup->rules, setup->start, seat);
}

TEST(Race, TakesAwayTheWinInTheFirstTurn) {
  const std::vector<std::pair<std::string, Options>> games = {{"sungka", {}},
                                                              {"sungka", {{"empty-capture", true}}},
                                                              {"congkak", {}},
                                                              {"congkak", {{"variant", "congklak"}}},
                                                              {"congkak", {{"columns", 5}}},
                                                              {"congkak", {{"columns", 9}}}};
  for (const auto& [game, options] : games) {
    SCOPED_TRACE(record_json({game, options}));
    if (!options.contains("columns")) {
      EXPECT_TRUE(has_forced_win(game, options, "turns", 0));
    }
    EXPECT_FALSE(has_forced_win(game, options, "race", 0));
    EXPECT_FALSE(has_forced_win(game, options, "race", 1));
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
