#include "core/text.hpp"
#include "mancala/record.hpp"
#include "record/json.hpp"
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
  EXPECT_THAT(record_refusal(R"({"game":"kalah","start":{"pits":[],"turn":"x"}})"), HasSubstr("turn"));
  const auto with_hand = Match::from(
      *parse_record(R"({"game":"kalah","options":{"columns":2},"start":{"pits":[[1,1],[1,1]],"hand":3}})"));
  EXPECT_EQ(with_hand.error().code, "bad_message");
  EXPECT_THAT(with_hand.error().message, HasSubstr("hand"));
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

TEST(Nesting, CountsOnlyOpenBracketsOutsideStrings) {
  EXPECT_FALSE(check_nesting(R"({"a":["[[[\"[[",1],"b":[]})", 2));
  EXPECT_EQ(check_nesting(R"({"a":["\\",[]]})", 2).value().message,
            "The JSON is nested more than 2 levels deep.");
  EXPECT_TRUE(check_nesting("]]][[[", 2));
}

TEST(Quote, KeepsTextOnOneLineAndValid) {
  EXPECT_EQ(quote("Awalé \"x\""), R"("Awalé \"x\"")");
  EXPECT_EQ(quote("a\nb\u2028c\xff\xe2\x82"), "\"a\uFFFDb\uFFFDc\uFFFD\uFFFD\uFFFD\"");
}

TEST(Text, KnowsWhatIsNotUtf8) {
  EXPECT_TRUE(is_utf8(std::string("a\0ж\uFFFF\U0010FFFF", 11)));
  for (const char* bytes :
       {"\x80", "\xc0\xaf", "\xe0\x80\xaf", "\xed\xa0\x80", "\xf4\x90\x80\x80", "a\xe2\x82"}) {
    EXPECT_FALSE(is_utf8(bytes)) << quote(bytes);
    EXPECT_FALSE(plain_text_length(bytes)) << quote(bytes);
  }
  EXPECT_FALSE(is_utf8(std::string_view("ж").substr(0, 1)));
}

TEST(Text, IsCountedInCodePoints) {
  EXPECT_EQ(character_count(""), 0);
  EXPECT_EQ(character_count("aж€\U0001F600\n\xff"), 6);
  EXPECT_EQ(plain_text_length("aж€\U0001F600\u200D"), 5);
  for (const char* text : {"a\tb", "\x7f", "\u0085", "\u2028", "\u2029"})
    EXPECT_FALSE(plain_text_length(text));
}

TEST(Text, GoesOnOneLineWholeAndValid) {
  EXPECT_EQ(on_one_line("a\r\nж\u2028\x1b[0m\u009b\xff\xe2\x82"), "a  ж  [0m \uFFFD\uFFFD\uFFFD");
  EXPECT_EQ(on_one_line(std::string("a\0b", 3)), "a b");
  EXPECT_EQ(on_one_line(std::string(5000, 'x')), std::string(5000, 'x'));
}

TEST(Quote, CutsBetweenCharacters) {
  std::string text;
  for (int count = 0; count < 40; ++count) text += "ж";
  EXPECT_EQ(quote(text + "ж"), '"' + text + "...\"");
}

}  // namespace
}  // namespace mancala
