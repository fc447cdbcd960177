// Games as people type and paste them.

#include <gmock/gmock.h>

#include <filesystem>
#include <fstream>
#include <nlohmann/json.hpp>
#include <sstream>

#include "importing.hpp"

namespace mancala::pasting_test {
namespace {

using import_test::only_game;
using import_test::outcomes;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using namespace std::string_literals;

const std::string six = "1. 32 54 2. 66 88 3. 12 67";
const std::string position = "1-1-1-1-1-1-1-1-1-1-1-1-18-18-S";

std::string input(const std::string& name) {
  const std::ifstream in(std::filesystem::path(REFERENCE_GAMES).parent_path() / "record/inputs" / name);
  std::ostringstream text;
  text << in.rdbuf();
  return text.str();
}

TEST(Pasting, ReadsEachSampleAsExpected) {
  const auto samples = nlohmann::json::parse(input("expected.json"));
  ASSERT_EQ(samples.size(), 20);
  for (const auto& [name, sample] : samples.items()) {
    SCOPED_TRACE(name);
    const auto games = read_games(input(name));
    ASSERT_TRUE(games);
    ASSERT_EQ(games->size(), sample["games"].size());
    for (std::size_t index = 0; index < games->size(); ++index) {
      ASSERT_TRUE((*games)[index]);
      const ScoreSheet& sheet = *(*games)[index];
      const nlohmann::json read = {{"moves", sheet.record.moves.size()},
                                   {"winners", sheet.result.value_or(Result()).winners},
                                   {"players", sheet.players},
                                   {"startStores", sheet.record.start.value_or(Start()).stores},
                                   {"warned", !sheet.warnings.empty()}};
      nlohmann::json expected = read;
      expected["warned"] = false;
      expected.update(sample["games"][index]);
      EXPECT_EQ(read, expected);
    }
  }
}

TEST(Pasting, ReadsMovesOutOfChatsTablesAndSentences) {
  for (const std::string& file : std::vector<std::string>{
           "We played " + six + ".",
           "[18:40] Aida: 1. 32 54\n[18:41] Bolat: 2. 66 88\n[18:42] Aida: 3. 12 67",
           "> 1. 32 54\n> 2. 66 88\n> 3. 12 67",
           // NOLINTNEXTLINE(bugprone-suspicious-missing-comma): one line, split at an escape.
           "\u202A1.\u200E 32 54\u2060 2. 66\u2003"
           "88 3. 12 67\u202C",
           "[Event \"x\"]\nMoves: " + six, "No;White;Black\n1;32;54\n2;66;88\n3;12;67\n",
           "\"1\",\"32\",\"54\"\n\"2\",\"66\",\"88\"\n\"3\",\"12\",\"67\"",
           "| No | White | Black |\n|---|---|---|\n| 1 | 32 | 54 |\n| 2 | 66 | 88 |\n| 3 | 12 | 67 |",
           "\"No\",\"White\",\"Black\"\n1,32,54\n\n2,66,88\n,,\n3,12,67",
           "No,White,Black,Note\n1,32,54,sharp\n2,66,88,so so\n3,12,67,", "1. 32 54; 2. 66 88;\n3. 12 67;",
           "1. 32 54. 2. 66 88. 3. 12 67.",
           "1. 32-54 2. 66 - 88 3. 12\u2013"
           "67",
           "1. 32+= 54 +/- 2. 66\u00B1 88 -+ 3. 12 \u221E 67\u2049",
           "1. 32 1\u2026 54 2. 66 2. ... 88 3. 12 3. . . . 67",
           "1. 32 {so} 1. 54 2. 66 (2. 12 34) 88 3. 12 67 {a fine game}",
           "1. c1 e2 2. f1 b2 3. a1 d2"s.insert(0, "[Variant \"Togyz Kumalak\"]\n"),
           "Astana, 12.03.2024 18:40, rounds 3-4\n\n" + six + "\n\nSent from my phone"}) {
    EXPECT_THAT(outcomes(file), ElementsAre("togyz-kumalak: c1 e2 f1 b2 a1 d2")) << file;
    EXPECT_THAT(only_game(file).warnings, IsEmpty()) << file;
  }
  EXPECT_THAT(outcomes(R"(Aida: {"game": "kalah", "moves": ["c1"]})"), ElementsAre("kalah: c1"));
}

TEST(Pasting, ReadsAResultHoweverItIsSaid) {
  const std::vector<std::pair<std::string, std::string>> files = {
      {six + " White resigns", "resign"},
      {six + " 0-1 White resigned.", "resign"},
      {six + "\nWhite resigns\n0-1", "resign"},
      {six + "\n\nBlack wins on time", "timeout"},
      {six + " Белые сдались", "resign"},
      {six + "\nРезультат: 0:1", "unstated"},
      {six + "\n[Result \"0-1\"]\n", "unstated"},
      {six + "\n[Result 0-1]\n", "unstated"},
      {"Result: 0-1\n" + six, "unstated"},
      {"[Result \"Black won\"]\n" + six, "unstated"},
      {"[Black \"Bolat\"][Winner \"Bolat\"]\n" + six, "unstated"},
      {"[Termination \"Normal\"]\n" + six + " 0-1", "resign"}};
  for (const auto& [file, reason] : files) {
    const ScoreSheet sheet = only_game(file);
    EXPECT_EQ(sheet.result, (Result{{1}, only_game(six + " 0-1").result->scores, reason})) << file;
    EXPECT_THAT(sheet.warnings, IsEmpty()) << file;
  }
  EXPECT_EQ(only_game("[Termination \"Normal\"]\n" + six + " 1/2-1/2").result->reason, "agreed");
}

TEST(Pasting, ReadsNamesHoweverTheyAreLabelled) {
  for (const char* names :
       {"[White Aida] [Black Bolat]", "[White 'Aida']\n[Black: \"Bolat\"]",
        "[White \"Aida\"\n[Black \"Bolat]", "White: Aida\nBlack: Bolat", "Бастаушы: Aida\nҚостаушы: Bolat",
        "White,Aida\nBlack,Bolat", "[Event \"x\"]\n[White Aida]\n[Black \"Bolat\"]"}) {
    const ScoreSheet sheet = only_game(names + "\n\n"s + six);
    EXPECT_THAT(sheet.players, ElementsAre("Aida", "Bolat")) << names;
    EXPECT_THAT(sheet.warnings, IsEmpty()) << names;
  }
  EXPECT_THAT(only_game(R"([White "A\"] [Black "B"] 76)").players, ElementsAre("A\\", "B"));
  const auto two = read_games("White: Aida\n" + six + "\n\nWhite: Dana\n" + six);
  EXPECT_EQ(two->at(0)->players[0], "Aida");
  EXPECT_EQ(two->at(1)->players[0], "Dana");
}

TEST(Pasting, ReadsAPositionWithNoTag) {
  for (const std::string& file :
       {position + " Aa", "position fen " + position + " moves Aa", "FEN: " + position + "\n\n1. A a",
        "[FEN " + position + "]\nA a", "[South \"Ama\"]\n" + position + "\nA a",
        "1S,1S,1S,1S,1S,1S/1S,1S,1S,1S,1S,1S 18 18 S 1\n1. A a"s}) {
    const ScoreSheet sheet = only_game(file);
    EXPECT_THAT(sheet.record.start.value_or(Start()).stores, ElementsAre(18, 18)) << file;
    EXPECT_THAT(sheet.record.moves, ElementsAre("a1", "f2")) << file;
  }
}

TEST(Pasting, WarnsOfAllThatItSkipsOrOverrulesThatLooksLikePartOfAGame) {
  const std::vector<std::pair<std::string, std::string>> files = {
      {"Aida vs Bolat\n" + six, R"(Line 1: "Aida vs Bolat" was skipped, but may be the players' names.)"},
      {"No,Aida,Bolat\n1,32,54", "names"},
      {"No,Black,White\n1,32,54", "names"},
      {six + "\n\nWhite: Aida", "a tag"},
      {six + "\n\nAida won", "a result"},
      {six + " resigns", "a result"},
      {six + " {White resigns}", "a result"},
      {six + " (0-1)", "a result"},
      {six + " 1-0\nResult 0-1", "a result"},
      {six + "\n\nand later 4. 23 45", "moves"},
      {six + " 1-0 then 23 45", "moves"},
      {six + "\n# 4. 23 45", "moves"},
      {six + " ; 4. 23 45 and so on", "moves"},
      {six + " (4. 23 45)", "moves"},
      {six + " *\n34 !", "moves"},
      {"Aida - Bolat\n" + six, "names"},
      {"White Aida\n" + six, "names"},
      {"Aida (White)\n" + six, "names"},
      {"[White \"A\"][South \"B\"]\n" + six, "another names that player"},
      {"1. F f Gg", "moves"},
      {"Opening 1. 32 54\n" + six, "moves"},
      {"{1. 76 98}\n\n" + six, "moves"},
      {"1-1-1-1-1-1-1-1-1-1-1-18-18-S\n1. A a", "a position"},
      {"From " + position + "\n1. A a", "a position"},
      {"[South \"Ama\"]\n{" + position + "}\n1. A a", "a position"},
      {"1. A a\n" + position, "a position"},
      {"% [White \"Aida\"]\n" + six, "a tag"},
      {"[Player1 Aida]\n" + six, "a tag"},
      {"[Result \"Aida\"]\n" + six, "not understood"},
      {"[Winner \"Aida\"]\n" + six, "not understood"},
      {"[Termination \"Time forfeit\"]\n" + six, "no result"},
      {"[Result \"1-0\"]\n" + six + " 0-1", "results differ"},
      {"1. 32 54 3. 66 88", "the number 3 follows 1"},
      {"1... 76", "numbered as North's"},
      {"[Variant \"Kalah\"][Seeds \"3\"]\n1. c1", "does not set that option"},
      {"[FEN \"0-0-0-0-0-1-1-0-0-0-0-1-24-21-S\"]\nF+2 27-21", "The stated score is 27-21"},
      {"[Result \"27-21\"][FEN \"0-0-0-0-0-1-1-0-0-0-0-1-24-21-S\"]\nF+2 1-0", "The stated score is 27-21"},
      {R"({"game": "oware", "result": {"winners": [0], "scores": [25, 3]}})", "The stated score is 25-3"},
      {R"({"game": "oware", "result": "1-0"})", R"(The key "result")"},
      {R"({"game": "oware", "Moves": ["a1"]})", R"(The key "Moves")"}};
  for (const auto& [file, warning] : files)
    EXPECT_THAT(only_game(file).warnings, Contains(HasSubstr(warning))) << file;
}

TEST(Pasting, CountsWarningsPastTheFirstFew) {
  std::string file = six + " *\n";
  for (int line = 0; line < 1000; ++line) file += "Aida won\n";
  const std::vector<std::string> warnings = only_game(file).warnings;
  EXPECT_EQ(warnings.size(), 6);
  EXPECT_THAT(warnings.back(), HasSubstr("995"));
}

TEST(Pasting, KnowsAGameByAnyOfItsNames) {
  for (const char* name : {"AWÉLÉ", "Awe\u0301le\u0301", "Wari", "Овари"})
    EXPECT_EQ(only_game("[Variant \""s + name + "\"]").record.game, "oware") << name;
  for (const char* name : {"ТОҒЫЗҚҰМАЛАҚ", "Тогуз коргоол", "Toğyzqūmalaq", "Dokuz Kumalak"})
    EXPECT_EQ(only_game("[Variant \""s + name + "\"]").record.game, "togyz-kumalak") << name;
  EXPECT_EQ(only_game("[Variant \"Бестемше\"]").record.options.at("variant"), OptionValue("bestemshe"s));
  EXPECT_EQ(only_game("[Variant \"Congklak\"]").record.options.at("variant"), OptionValue("congklak"s));
  EXPECT_EQ(only_game("[Variant \"Bao la Kujifunza\"]").record.options.at("variant"),
            OptionValue("kujifunza"s));
  EXPECT_EQ(only_game("[Variant \"Owela\"]").record.options.at("setup"), OptionValue("owela"s));
  EXPECT_EQ(only_game("[Variant \"Ouri\"]").record.game, "oware");
  EXPECT_THAT(outcomes("1. 31 42 2. 16 54"), ElementsAre("oware: c1 c2 a1 b2"));
}

TEST(Pasting, ReadsEveryGameInItsOwnNames) {
  for (const GameInfo* game : catalogue()) {
    auto match = Match::from({game->id});
    // A layout that is drawn at random needs a JSON record.
    if (!match) continue;
    std::string file = "[Variant \"" + game->name + "\"]\n1.";
    for (std::size_t played = 0; played < 60 && match->turn(); ++played) {
      const std::vector<std::string> legal = match->legal_moves();
      file += " " + legal[(played * 7) % legal.size()];
      ASSERT_FALSE(match->play(legal[(played * 7) % legal.size()]));
    }
    EXPECT_EQ(only_game(file).record, match->record()) << file;
  }
}

}  // namespace
}  // namespace mancala::pasting_test
