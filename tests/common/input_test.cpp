#include "core/text.hpp"
#include "mancala/record.hpp"
#include "support/sandbox.hpp"

namespace mancala {
namespace {

using testing::HasSubstr;

std::string record_refusal(const std::string& json) {
  const auto record = parse_record(json);
  return record ? "" : record.error().code + ": " + record.error().message;
}

TEST(Options, AnUnknownOneIsNamedBesideThoseThatExist) {
  EXPECT_EQ(option_refusal("kalah", {{"colums", 6}}),
            R"(Kalah has no option "colums"; it has columns, seeds, empty-capture and pie.)");
}

TEST(Options, AWrongValueIsNamedBesideWhatIsAllowed) {
  EXPECT_EQ(option_refusal("kalah", {{"seeds", 13}}),
            R"(The option "seeds" takes a whole number from 1 to 12, not 13.)");
  EXPECT_THAT(option_refusal("kalah", {{"seeds", "4"}}), HasSubstr(R"(not "4")"));
  EXPECT_THAT(option_refusal("kalah", {{"pie", 1}}), HasSubstr("true or false"));
  EXPECT_THAT(option_refusal("torus", {{"columns", 9}}), HasSubstr("8, 10 or 12"));
}

TEST(Options, AnUnknownGameIsItsOwnError) {
  EXPECT_EQ(complete_options("chess", {}, 0).error().code, "unknown_game");
}

TEST(RecordJson, IgnoresUnknownKeys) {
  EXPECT_EQ(parse_record(R"({"game":"oware","moves":["a1"],"players":[1],"format":1})")->moves.size(), 1);
}

TEST(RecordJson, RefusesWhatItCannotHonour) {
  EXPECT_THAT(record_refusal(R"({"game":"kalah","format":2})"), HasSubstr("format"));
  EXPECT_THAT(record_refusal(R"({"game":"kalah","start":{"pits":[],"hand":3}})"), HasSubstr("hand"));
  EXPECT_THAT(record_refusal(R"({"game":"kalah","revision":"1"})"), HasSubstr("revision"));
}

TEST(RecordJson, RefusesWrongTypes) {
  EXPECT_THAT(record_refusal("[]"), HasSubstr("object"));
  EXPECT_THAT(record_refusal("{"), HasSubstr("not valid JSON"));
  EXPECT_THAT(record_refusal(std::string("{\"game\":\"kalah\"}\0x", 18)), HasSubstr("not valid JSON"));
  EXPECT_THAT(record_refusal(R"({"game":1})"), HasSubstr("game"));
  EXPECT_THAT(record_refusal(R"({"game":"kalah","moves":[1]})"), HasSubstr("moves"));
  EXPECT_THAT(record_refusal(R"({"game":"kalah","options":[]})"), HasSubstr("bad_option"));
}

TEST(RecordJson, NeverRoundsOrWrapsANumber) {
  for (const std::string number : {"4.5", "4294967300", "-4294967292", "18446744073709551615", "null"}) {
    EXPECT_THAT(record_refusal(R"({"game":"kalah","options":{"seeds":)" + number + "}}"),
                HasSubstr("bad_option"));
  }
}

TEST(RecordJson, LimitsDepthButNotBracketsInStrings) {
  const std::string deep = std::string(100'000, '[') + std::string(100'000, ']');
  EXPECT_THAT(record_refusal(R"({"game":"kalah","x":)" + deep + "}"), HasSubstr("levels deep"));
  EXPECT_EQ(record_refusal(R"({"game":"kalah","x":"\")" + deep + "\"}"), "");
}

TEST(Quote, KeepsTextOnOneLineAndValid) {
  EXPECT_EQ(quote("Awalé \"x\""), R"("Awalé \"x\"")");
  EXPECT_EQ(quote("a\nb\u2028c\xff\xe2\x82"), "\"a\uFFFDb\uFFFDc\uFFFD\uFFFD\uFFFD\"");
}

TEST(Quote, CutsBetweenCharacters) {
  std::string text;
  for (int count = 0; count < 40; ++count) text += "ж";
  EXPECT_EQ(quote(text + "ж"), '"' + text + "...\"");
}

}  // namespace
}  // namespace mancala
