#include <gmock/gmock.h>

#include "mancala/play.hpp"
#include "search/perft.hpp"

namespace mancala::start_test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

Grid torus_pits(const std::map<std::string, int>& seeds) {
  Grid pits(4, Numbers(8));
  for (const auto& [pit, count] : seeds) pits[pit[1] - '1'][pit[0] - 'a'] = count;
  return pits;
}

std::vector<int> scores_after_lesson(const std::map<std::string, int>& seeds,
                                     const std::vector<std::string>& moves) {
  return Match::from({.game = "torus", .moves = moves, .start = Start{torus_pits(seeds)}})->scores();
}

std::string refusal(const std::string& game, const Start& start) {
  const auto match = Match::from({.game = game, .start = start});
  return match ? "" : match.error().message;
}

Start togyz_with(const std::map<std::string, int>& traps) {
  Start start{.pits = Grid(2, Numbers(9, 9)), .stores = {0, 0}, .traps = traps};
  for (const auto& [pit, owner] : traps)
    start.stores[owner] += std::exchange(start.pits[pit[1] - '1'][pit[0] - 'a'], 0);
  return start;
}

TEST(StartPosition, ServesTheTorusLessons) {
  EXPECT_THAT(scores_after_lesson({{"b3", 4}, {"g3", 5}}, {"b3:e"}), ElementsAre(5, 0));
  EXPECT_THAT(scores_after_lesson({{"d1", 1}, {"f1", 2}, {"c2", 1}, {"d3", 9}, {"f3", 1}, {"a4", 1}},
                                  {"d1:nw", "nw", "ne"}),
              ElementsAre(9, 0));
  EXPECT_THAT(scores_after_lesson({{"f1", 6}, {"d3", 3}, {"g3", 7}}, {"f1:se", "a2:n", "g3:w"}),
              ElementsAre(9, 0));
  EXPECT_THAT(scores_after_lesson({{"h1", 1}, {"a2", 9}, {"c2", 1}, {"d3", 3}}, {"c2:ne", "h1:w", "d3:se"}),
              ElementsAre(9, 0));
}

TEST(StartPosition, IsWhereRewindingAndPerftBegin) {
  const Record record{.game = "kalah",
                      .options = {{"pie", true}},
                      .start = Start{{{1, 0, 0, 0, 0, 0}, {0, 0, 0, 3, 0, 2}}, {20, 22}, 1}};
  EXPECT_EQ(*perft(record, 1), 2) << "there is no swap";
  Match match = *Match::from(record);
  ASSERT_FALSE(match.play("f2"));
  match.rewind(0);
  EXPECT_THAT(match.legal_moves(), ElementsAre("d2", "f2"));
  EXPECT_EQ(*parse_record(record_json(match.record())), match.record());
}

TEST(StartPosition, MayBeAWholeState) {
  std::string state;
  Match::from({.game = "oware", .moves = {"f1", "a2", "c1"}})->append_state_json(state);
  std::string again;
  Match::from(*parse_record(R"({"game":"oware","start":)" + state + "}"))->append_state_json(again);
  EXPECT_EQ(again, state);
}

TEST(StartPosition, MustFitTheBoard) {
  const Grid fours(2, Numbers(6, 4));
  EXPECT_THAT(refusal("kalah", {{{4, 4}, {4, 4}}}), HasSubstr("2 rows of 6"));
  EXPECT_THAT(refusal("kalah", {fours, {1}}), HasSubstr("2 stores"));
  EXPECT_THAT(refusal("kalah", {fours, {}, 2}), HasSubstr("no seat 2"));
  EXPECT_THAT(refusal("kalah", {fours, {-1, 0}}), HasSubstr("negative"));
  EXPECT_THAT(refusal("kalah", {fours, {2'000'000'000, 2'000'000'000}}), HasSubstr("more than 255"));
  EXPECT_THAT(refusal("kalah", {fours, {}, 0, {{"z9", 0}}}), HasSubstr("no pit"));
}

TEST(StartPosition, HonoursAGamesOwnKeysOrRefusesThem) {
  const Grid fives(2, Numbers(5, 5));
  const auto with = [&](const char* key, const char* json) {
    return Start{.pits = fives, .more = {{key, json}}};
  };
  EXPECT_THAT(Match::from({.game = "o-an-quan", .start = with("mandarins", "[null,1]")})->scores(),
              ElementsAre(0, 10));
  EXPECT_THAT(refusal("o-an-quan", with("mandarins", "[7,null]")),
              HasSubstr(R"(its "mandarins" does not fit)"));
  EXPECT_THAT(refusal("o-an-quan", with("ends", "[900,0]")), HasSubstr("more than 255"));
  EXPECT_THAT(refusal("o-an-quan", with("reserve", "[1,1]")), HasSubstr(R"(cannot have that "reserve")"));
  EXPECT_THAT(refusal("redu", {.pits = Grid(2, Numbers(6, 4)), .more = {{"prompt", R"("take-or-go")"}}}),
              HasSubstr("middle of a turn"));
}

TEST(StartPosition, IsPastAQuietOpening) {
  EXPECT_THAT(
      Match::from({.game = "modi", .moves = {"a1"}, .start = Start{{{2, 1, 5}, {7, 7, 7}}}})->scores(),
      ElementsAre(2, 0));
}

TEST(StartPosition, MustBeOneThatPlayCanGoOnFrom) {
  EXPECT_THAT(refusal("kalah", {{Numbers(6, 0), Numbers(6, 4)}}), HasSubstr("already over"));
  EXPECT_THAT(refusal("oware", {Grid(2, Numbers(6, 1)), {25, 11}}), HasSubstr("already over"));
  EXPECT_THAT(refusal("oware", {Grid(2, Numbers(6, 3))}), HasSubstr("played with 48"));
  EXPECT_THAT(refusal("oware", {{Numbers(6, 0), Numbers(6, 8)}}), HasSubstr("no legal move"));
  EXPECT_THAT(refusal("tchuka-ruma", {{Numbers(4, 0)}}), HasSubstr("no legal move"));
  EXPECT_THAT(refusal("torus", {torus_pits({})}), HasSubstr("already over"));
}

TEST(StartPosition, HasOnlyTrapsThatTheRulesCouldMake) {
  EXPECT_EQ(refusal("togyz-kumalak", togyz_with({{"c2", 0}, {"c1", 1}})), "");
  for (const std::map<std::string, int>& traps :
       {std::map<std::string, int>{{"c1", 0}}, {{"a2", 0}}, {{"b2", 0}, {"c2", 0}}, {{"g2", 0}, {"c1", 1}}}) {
    EXPECT_THAT(refusal("togyz-kumalak", togyz_with(traps)), HasSubstr("do not let"));
  }
  EXPECT_THAT(refusal("kalah", {Grid(2, Numbers(6, 4)), {}, 0, {{"a2", 0}}}), HasSubstr("do not let"));
}

}  // namespace
}  // namespace mancala::start_test
