#include "mancala/play.hpp"
#include "support/sandbox.hpp"

namespace mancala {
namespace {

using testing::HasSubstr;

std::string state_text(const Match& match) {
  std::string text;
  match.append_state_json(text);
  return text;
}

TEST(Match, RecordsEveryOptionAndTheRevision) {
  const Match match = *Match::from({"kalah", {{"seeds", 3}}, {"a1"}});
  EXPECT_EQ(record_json(match.record()),
            R"({"format":1,"game":"kalah","moves":["a1"],"options":{"columns":6,"empty-capture":false,)"
            R"("pie":false,"seeds":3},"revision":1})");
}

TEST(Match, RefusesARevisionThatItDoesNotHave) {
  EXPECT_THAT(Match::from({.game = "kalah", .revision = 2}).error().message, HasSubstr("no revision 2"));
  EXPECT_FALSE(Match::from({.game = "kalah", .revision = 0}));
}

TEST(Match, NamesTheIllegalMoveOfARecord) {
  const Error error = Match::from({"kalah", {}, {"c1", "c1"}}).error();
  EXPECT_EQ(error.code, "illegal_move");
  EXPECT_EQ(error.message, R"(Move 2: "c1" is not legal: that pit is empty.)");
}

TEST(Match, IsUnchangedByAnIllegalMove) {
  Match match = *Match::from({"kalah"});
  const std::string before = state_text(match);
  for (const char* move : {"", "a2", "z9", "A1", "a1:", "a1:cw", "swap", "a1 ", ":"}) {
    EXPECT_TRUE(match.play(move)) << move;
  }
  EXPECT_EQ(state_text(match), before);
  EXPECT_TRUE(match.record().moves.empty());
}

TEST(Match, CopiesAreIndependent) {
  const Match original = *Match::from({"kalah"});
  Match copy = original;
  ASSERT_FALSE(copy.play("a1"));
  EXPECT_EQ(original.turn(), 0);
  EXPECT_EQ(copy.turn(), 1);
}

TEST(Match, ConcludesOffTheBoardAndRewinds) {
  Match match = *Match::from({"kalah", {}, {"c1", "f1"}});
  match.conclude({0}, "resign");
  EXPECT_EQ(match.result(), (Result{{0}, {2, 0}, "resign"}));
  EXPECT_THAT(state_text(match), HasSubstr(R"("turn":null,"legal":[])"));
  EXPECT_TRUE(match.play("a2"));

  match.rewind(1);
  EXPECT_EQ(state_text(match), state_text(*Match::from({"kalah", {}, {"c1"}})));
}

TEST(Match, EscapesTheReasonThatItIsGiven) {
  Match match = *Match::from({"kalah"});
  match.conclude({}, "a\"b");
  EXPECT_THAT(state_text(match), HasSubstr(R"("reason":"a\"b")"));
}

TEST(Match, AWithdrawnSeatCannotWin) {
  const Grid pits = {Numbers(8), Numbers(8), {0, 4, 0, 0, 0, 0, 5, 0}, Numbers(8)};
  Match match = *Match::from({"torus", {{"seats", 3}, {"pits", pits}}});
  match.withdraw(0);
  ASSERT_FALSE(match.play("b3:e"));
  EXPECT_EQ(match.result(), (Result{{1, 2}, {5, 0, 0}, "majority"}));
}

}  // namespace
}  // namespace mancala
