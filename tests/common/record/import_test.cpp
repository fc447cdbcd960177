#include <gmock/gmock.h>

#include <regex>

#include "importing.hpp"

namespace mancala::import_test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;
using namespace std::string_literals;

std::string replaced(const std::string& text, const char* pattern, const char* with) {
  return std::regex_replace(text, std::regex(pattern), with);
}

std::string in_utf16(std::u16string_view text, bool big_endian) {
  std::string bytes;
  for (const char16_t unit : text) {
    bytes += static_cast<char>(big_endian ? unit >> 8 : unit);
    bytes += static_cast<char>(big_endian ? unit : unit >> 8);
  }
  return bytes;
}

constexpr const char* togyz =
    "1. 32(10) 87 2. 56(20) 89 3. 89(32) 13X 4. 92 36 5. 56 82(18) 6. 61 94 7. 89 34 8. 17 27 9. 67 63 10. "
    "24 43 11. 13 92(28) 12. 12 15";
constexpr const char* togyz_read =
    "togyz-kumalak: c1 b2 e1 b2 h1 i2 i1 g2 e1 b2 f1 a2 h1 g2 a1 h2 f1 d2 b1 f2 a1 a2 a1 i2";
constexpr const char* oware = "1. A c 2. F e 3. D f+2 4. E e 5. D b";
constexpr const char* oware_read = "oware: a1 d2 f1 b2 d1 a2 e1 b2 d1 e2";

TEST(Import, ReadsTogyzKumalakHoweverItIsTyped) {
  const std::string clean = togyz;
  for (const std::string& file :
       {clean,
        replaced(clean, R"(\d+\. )", ""),
        replaced(clean, R"(\. )", "."),
        replaced(clean, R"(\(\d+\))", ""),
        replaced(clean, R"(\()", " ("),
        replaced(clean, " ", "\n"),
        replaced(clean, " ", "\r\n"),
        replaced(clean, " ", "\r"),
        replaced(clean, " ", "\u00A0"),
        replaced(clean, "X", "x"),
        replaced(clean, "X", "\u0445"),
        replaced(clean, "X", " \u0425"),
        replaced(clean, "X", "\xF5"),
        replaced(clean, "X", ""),
        replaced(clean, "X", "X!? $1"),
        replaced(clean, R"( ?(\d+)\. )", "\n$1\t"),
        replaced(clean, R"( (\d+\.))", " {a (b}\n(1. 11 {)} (12)) ; c\n$1"),
        "\xEF\xBB\xBF" + clean + "\n\x1A",
        "12 games from Astana :(\n2024.12.26\nA fine one\n\n" + clean + "\n\nSent from my phone",
        "[Event \"x\"] [site \u201Cy\u201D]\n" + clean + " *"}) {
    EXPECT_THAT(outcomes(file), ElementsAre(togyz_read)) << file;
  }
}

TEST(Import, ReadsOwareHoweverItIsTyped) {
  const std::string clean = oware;
  for (const std::string& file :
       {clean, replaced(clean, R"(\d+\. )", ""), replaced(clean, R"(\+)", " + "),
        replaced(clean, R"(\+\d+|\d+\.| )", ""), "A bad game\n{ by\nEd }\n" + clean}) {
    EXPECT_THAT(outcomes(file), ElementsAre(oware_read)) << file;
  }
}

TEST(Import, KeepsNamesInEveryEncoding) {
  const std::u16string text = u"[White \"Асел \U0001F331\"]\r\n\r\n1. 76(10)\r\n";
  for (const bool big_endian : {false, true}) {
    EXPECT_EQ(only_game(in_utf16(u"\uFEFF" + text, big_endian)).players[0], "Асел \U0001F331");
    EXPECT_EQ(only_game(in_utf16(text, big_endian), big_endian ? "utf-16be" : "utf-16le").players[0],
              "Асел \U0001F331");
  }
  EXPECT_EQ(only_game("[White \"\xC0\xF1\xE5\xEB\"]\n76", "windows-1251").players[0], "Асел");
  EXPECT_EQ(only_game("[South \"Ren\xE9\x65 \x8Cuf\"]\nF", "windows-1252").players[0], "Renée Œuf");
  EXPECT_EQ(only_game("[White \"\xDDl\xFDk\"]\n76", "windows-1254").players[0], "İlık");
  EXPECT_EQ(only_game("[White \"\xE1\xD3\xC5\xCC\"]\n76", "KOI8-R").players[0], "Асел");
  EXPECT_EQ(only_game("\uFEFF[White \"Асел\"]\n76", "koi8-r").players[0], "Асел");
  EXPECT_EQ(only_game("[South \"\x1B[2J \\\"A\\\" \"B\" \\\\\"]\nF").players[0], R"( [2J "A" "B" \)");
  EXPECT_THAT(outcomes("PK\3\4\0\0 a zip archive"s), ElementsAre(HasSubstr("not a text file")));
}

TEST(Import, ReadsTheMovesOfTextThatItCannotDecodeAndSaysSo) {
  for (const std::string& file : {"[White \"\xC0\xF1\xE5\xEB\"]\n1. 76 98"s, "[White \x93X\x94]\n1. 76 98"s,
                                  "1.\xA0"
                                  "76\xA0"
                                  "98 1\x96"
                                  "0"s,
                                  "1. 76 98 \xBD\x96\xBD"s, "1. 76 98 \xBD-\xBD"s, "1. 76 {so} 1\x85 98"s,
                                  "[Variant \"\xD2\xEE\"]\n1. 76 98"s, in_utf16(u"1. 76 98", false),
                                  in_utf16(u"[White \"Асел\"]\r\n1. 76 98\r\n", true)}) {
    EXPECT_THAT(outcomes(file), ElementsAre("togyz-kumalak: g1 a2")) << file;
    EXPECT_THAT(only_game(file).warnings, ElementsAre(HasSubstr("name the file's encoding"))) << file;
  }
}

TEST(Import, RefusesAnUnknownEncoding) {
  for (const std::string& name : {"klingon"s, "../x"s, "utf-8\0x"s, "\xFF"s, std::string(500, 'a')}) {
    const Error error = read_games("76", {}, name).error();
    EXPECT_EQ(error.code, "bad_message");
    EXPECT_THAT(error.message, HasSubstr("is not known"));
  }
}

TEST(Import, TellsGamesApart) {
  const std::string both = togyz + " 1-0\nSecond game\n"s + oware + "\n" + togyz +
                           "\n\nNext:\n[Site \"a\"]\n\n[Site \"b\"]\n" + togyz;
  EXPECT_THAT(outcomes(both), ElementsAre(togyz_read, oware_read, togyz_read, "togyz-kumalak:", togyz_read));
}

TEST(Import, ReadsJsonOnLinesSpreadOutOrInAList) {
  const std::string one = R"({"game": "kalah", "moves": ["c1"], "note": "} \" ["})";
  const std::vector<std::string> files = {one + "\n" + one, "[" + one + "," + one + "]",
                                          "Mine:\n" + replaced(one + one, ", ", ",\n  "),
                                          "[\n  " + one + ",\n  " + one + "\n]\n"};
  for (const std::string& file : files) {
    EXPECT_THAT(outcomes(file), ElementsAre("kalah: c1", "kalah: c1")) << file;
  }
  EXPECT_THAT(outcomes(one.substr(0, 20) + "\n" + one),
              ElementsAre(HasSubstr("not valid JSON"), "kalah: c1"));
}

TEST(Import, ReadsPlayStrategy) {
  const ScoreSheet sheet = only_game(R"([P1 "Ama"]
[P2 "Kofi"]
[Result "0-1"]
[Variant "Oware"]
[Termination "Time forfeit"]
[FEN "4S,4S,4S,4S,4S,4S/4S,4S,4S,4S,4S,4S 0 0 S 1"]

1. f1c2 { [%clk 0:05:00] } 1... a2d1 {
[%clk 0:04:58] } 0-1)");
  EXPECT_THAT(sheet.players, ElementsAre("Ama", "Kofi"));
  EXPECT_THAT(sheet.record.moves, ElementsAre("f1", "a2"));
  EXPECT_FALSE(sheet.record.start);
  EXPECT_EQ(sheet.result, (Result{{1}, {0, 0}, "timeout"}));
  EXPECT_THAT(outcomes("1. g1d2"), ElementsAre("togyz-kumalak: g1"));
  EXPECT_EQ(only_game("1. b1e2").record.options.at("variant"), OptionValue("bestemshe"s));
}

TEST(Import, StopsPlayStrategysGameWhereOurRulesEndIt) {
  const ScoreSheet sheet = only_game(
      "[FEN \"5,1S/1S,5 23 23 S 90\"]\n"
      "a1b1 f2e2 b1c1 e2d2 c1d1 d2c2 d1e1 c2b2 e1f1 b2a2 f1f2 a2a1 a1b1 f2e2");
  EXPECT_EQ(sheet.result->reason, "repetition");
  EXPECT_THAT(sheet.warnings, ElementsAre(HasSubstr("after 12 of its 14 moves")));
}

TEST(Import, ReadsBothFormsOfPosition) {
  EXPECT_EQ(only_game("[FEN \"1-2-3-4-5-6-7-0-0-0-0-1-9-10-N\"]\n1. f").record.start,
            (Start{{{1, 2, 3, 4, 5, 6}, {1, 0, 0, 0, 0, 7}}, {9, 10}, 1}));
  EXPECT_EQ(only_game("[FEN \"2,t,12S,5/30S,8 60 60 N 40\"]\n40... 68").record.start,
            (Start{{{30, 0, 0, 0, 0, 0, 0, 0, 0}, {0, 0, 0, 12, 0, 0, 0, 0, 0}}, {60, 60}, 1, {{"c2", 0}}}));
  EXPECT_THAT(outcomes("[FEN \"4-4-S\"]\nF"), ElementsAre(HasSubstr("is no position")));
}

TEST(Import, TakesAResultThatTheBoardDoesNotOverrule) {
  EXPECT_EQ(only_game("76 \u00BD\u2013\u00BD").result, (Result{{0, 1}, {10, 0}, "unstated"}));
  EXPECT_THAT(only_game("[Result \"23-25\"]\nF").result->winners, ElementsAre(1));
  EXPECT_FALSE(only_game("F *").result);
  const ScoreSheet sheet = only_game("[FEN \"0-0-0-0-0-1-1-0-0-0-0-1-24-21-S\"]\nF+2 0-1");
  EXPECT_THAT(sheet.result->winners, ElementsAre(0));
  EXPECT_THAT(sheet.warnings, ElementsAre(HasSubstr("not the one on the board")));
}

TEST(Import, NamesTheGameTheMoveAndTheReason) {
  EXPECT_THAT(
      outcomes("1. F f *\n1. F f\n2. F"),
      ElementsAre("oware: f1 a2", R"(Game 2, move 2 (South, line 3): "F" is not legal: that pit is empty.)"));
  const std::vector<std::pair<std::string, std::string>> faults = {
      {"1. F E", R"(move 1 (North, line 1): "E" is not legal: that pit is not on your side)"},
      {"1. F+2", "it captures nothing"},
      {"1. 75", "its last seed falls in pit 6"},
      {"1. 76(12)", "it brings the store to 10"},
      {"1. 76X", "it makes no tuzdyk"},
      {"1. 76 f", "is not a move of Togyz Kumalak"},
      {"1. 76 9B 2. 12", R"(move 1 (North, line 1): "9B" is not a move)"},
      {"1. G f 2. A", R"(move 1 (South, line 1): "G" is not a move)"},
      {"1. 76 97.", "its last seed falls in pit 8"},
      {"1. 76 oops 98", R"("oops" is not a move)"},
      {"1. F f 25", R"("25" is not a move of Oware)"},
      {"1. c1 f1", "name the game in a tag"},
      {"[Variant \"Kalah\"]\n1. c1 c1", R"(move 2 (line 2): "c1" is not legal)"},
      {"[Variant \"Kalah\"]\n1. C", "is not a move of Kalah"},
      {"1. 76\n\noops\n98", R"(line 3): "oops" is not a move)"},
      {"7. 76 98", "begin at number 7"},
      {"[Variant \"Bestemshe\"]\n76", "no such pit"},
      {"[Variant \"Chess960\"]\n1. e4", R"(The variant "Chess960")"},
      {"[White \"Morphy\"]\n\n1. e4 e5", R"("e4" is not a move)"},
      {R"({"game": "kalah", "moves": ["a1", "a1"]})", R"(Game 1, move 2: "a1" is not legal)"},
      {"1,NaN,54\n2,66,88", R"(Line 2: "2,66,88" was skipped)"},
      {"Nothing here", "No game was found"},
      {"", "No game was found"}};
  for (const auto& [file, fault] : faults) EXPECT_THAT(outcomes(file), ElementsAre(HasSubstr(fault))) << file;
}

TEST(Import, ABracketLeftOpenSpoilsOnlyItsOwnGame) {
  for (const char* bracket : {"{", "("}) {
    EXPECT_THAT(outcomes("1. 76 "s + bracket + "oh\n[Site \"b\"]\n" + togyz),
                ElementsAre(HasSubstr("no closing"), togyz_read));
  }
}

TEST(Import, RefusesTheWholeFileAtALimit) {
  const auto repeated = [](const std::string& text, std::size_t times) {
    std::string all;
    while (times-- > 0) all += text;
    return all;
  };
  const auto refusal = [](const std::string& file) { return read_games(file).error().message; };
  EXPECT_THAT(refusal(std::string(max_file_bytes + 1, ' ')), StartsWith("The file is over"));
  EXPECT_THAT(refusal("1. F " + repeated("(", 100'000)), HasSubstr("nest more than 16"));
  EXPECT_THAT(refusal("{\"a\":" + repeated("[", 100'000)), HasSubstr("nests more than 16"));
  EXPECT_THAT(refusal(repeated("F f ", max_moves_in_a_game)), HasSubstr("at most 20000 moves"));
  EXPECT_THAT(refusal(repeated("F *\n", max_games_in_a_file + 1)), HasSubstr("at most 10000 games"));
  EXPECT_EQ(read_games(togyz, [] { return true; }).error().code, "rate_limited");
}

}  // namespace
}  // namespace mancala::import_test
