#include <fmt/format.h>
#include <gmock/gmock.h>

#include "games/catalogue.hpp"
#include "games/designs.hpp"
#include "games/recipes/vocabulary.hpp"
#include "mancala/play.hpp"

namespace mancala::game_files_test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::StartsWith;

using Files = std::map<std::string, std::string>;

constexpr std::string_view heading = "id = \"ours\"\nname = \"Ours\"\n";

std::vector<std::string> add(Shelf& games, const Files& contents) {
  files::GameFolder folder{.read = [&](const std::string& name) { return contents.at(name); }};
  for (const auto& [name, text] : contents)
    (name.find('/') == std::string::npos ? folder.games : folder.extras).insert(name);
  return games.add(folder, folder.games);
}

Shelf shelf_with(const Files& contents) {
  Shelf games = Shelf::built_in();
  EXPECT_THAT(add(games, contents), IsEmpty());
  return games;
}

/// The body starts at line 3.
Shelf ours(std::string_view body) {
  return shelf_with({{"ours.toml", fmt::format("{}{}", heading, body)}});
}

std::string mistakes_in(const Files& contents) {
  Shelf games = Shelf::built_in();
  return fmt::format("{}", fmt::join(add(games, contents), "\n"));
}

std::string mistake(std::string_view body) {
  return mistakes_in({{"ours.toml", fmt::format("{}{}", heading, body)}});
}

Options rules_of(const Shelf& games, const Record& record = {"ours"}) {
  return set_up(record, games)->record.recipe->rules;
}

std::vector<std::string> option_names(const Shelf& games) {
  std::vector<std::string> names;
  for (const OptionSpec& spec : games.find("ours")->info().options) names.push_back(spec.name);
  return names;
}

TEST(GameFiles, AtLeast36Of46GamesHaveNoCodeOfTheirOwn) {
  EXPECT_EQ(catalogue().size(), 46 + 1);
  EXPECT_GE((*find_game("custom"))->presets.size(), 36);
}

TEST(GameFiles, EachBuiltInOnePassesTheChecksOnAnOperatorsAndHasItsPage) {
  const files::GameFolder folder = files::built_in_folder();
  for (const std::string& name : folder.games) {
    const files::GameFile file = files::read_game_file(folder.read(name));
    EXPECT_EQ(file.info.id + ".toml", name);
    EXPECT_NO_THROW(shelf().find(file.info.id)->check_variants(file)) << name;
    EXPECT_EQ(shelf().find(file.info.id)->info().rules_page.empty(), name == "custom.toml") << name;
  }
}

TEST(GameFiles, AGameExtendsAnotherAndKeepsTheOptionsThatItLeavesOpen) {
  const Shelf games = ours("extends = \"kalah\"\n[rules]\nseeds = 5\n");
  EXPECT_EQ(set_up({"ours"}, games)->start[0], 5);
  EXPECT_THAT(option_names(games), ElementsAre("columns", "empty-capture", "pie"));
  EXPECT_EQ(rules_of(games, {"ours", {{"empty-capture", true}}}),
            (Options{{"seeds", 5}, {"last-seed", "always"}}));
  EXPECT_EQ(find_game("ours").error().code, "unknown_game");
}

TEST(GameFiles, AnInheritedOptionThatNoLongerWorksIsDropped) {
  EXPECT_THAT(option_names(ours("extends = \"kalah\"\n[rules]\nboard = \"ring-3\"\ncapture = \"even\"\n")),
              ElementsAre("columns", "seeds"));
  EXPECT_THAT(option_names(ours("extends = \"kalah\"\n[options]\n")), IsEmpty());
}

TEST(GameFiles, EveryGameThatIsAFileCanBeExtendedUnchanged) {
  for (const Preset& preset : (*find_game("custom"))->presets) {
    const Shelf games = ours(fmt::format("extends = \"{}\"", preset.game));
    EXPECT_EQ(rules_of(games), preset.options) << preset.game;
    EXPECT_EQ(option_names(games).size(), (*find_game(preset.game))->options.size()) << preset.game;
  }
}

TEST(GameFiles, AParentMayComeLaterInTheFolderUnderAnyName) {
  const Shelf games =
      shelf_with({{"a.toml", fmt::format("{}extends = \"base\"\n[rules]\ncolumns = 3", heading)},
                  {"z.toml", "id = \"base\"\nname = \"Base\"\n[rules]\nseeds = 2"}});
  EXPECT_EQ(rules_of(games), (Options{{"columns", 3}, {"seeds", 2}}));
}

TEST(GameFiles, AFileAsPeopleSaveItReadsTheSame) {
  const Options clean = rules_of(ours("[rules]\nskip-lifted = true\nlaps = \"next-pit\"\n"));
  const std::string typed =
      "# Ours\r\n\r\nID = 'Ours'\r\nName = 'Ours'\r\n[Rules]\r\n\tSkip_Lifted = true\r\nlaps = 'Next Pit'";
  std::string wide = "\xFF\xFE";
  for (const char letter : typed) wide += {letter, '\0'};
  for (const std::string& bytes : {typed, "\xEF\xBB\xBF" + typed, wide})
    EXPECT_EQ(rules_of(shelf_with({{"x.TOML", bytes}})), clean);
}

TEST(GameFiles, AMistakeIsNamedWithItsFileAndLine) {
  const std::vector<std::pair<std::string, std::string>> cases = {
      {"[rules]\n\nseds = 5", R"(5: "seds" is not a rule. Did you mean "seeds"?)"},
      {"[rules]\nseeds = 50", R"(4: "seeds" takes a whole number from 1 to 12, not 50.)"},
      {"[rules]\nseeds = \"5\"", R"(4: "seeds" takes a whole number from 1 to 12, not "5".)"},
      {"[rules]\nseeds = 4.5", R"(4: "seeds" takes a word in quotes, a whole number)"},
      {"[rules]\nseeds = 3\nSeeds = 4", R"(5: "seeds" is given twice.)"},
      {"[rules]\nlaps = relay", "4: This is not TOML"},
      {"seeds = 5", R"(3: "seeds" is a rule, and belongs under a line that says [rules].)"},
      {"[rules]\nextends = \"oware\"", R"(4: "extends" belongs at the top)"},
      {"extend = \"oware\"", R"(3: "extend" is not a key of a game file. Did you mean "extends"?)"},
      {"extends = \"chess\"", R"(3: "chess" cannot be extended: there is no such game.)"},
      {"extends = \"bao\"", R"(3: "bao" cannot be extended: it has code of its own)"},
      {"extends = \"ours\"",
       R"(3: "ours" cannot be extended: it has a mistake, or extends this game in turn.)"},
      {"code = \"bao\"", "3: Only a built-in game"},
      {"[rules]\nboard = \"ring-3\"\nseeds = 3\npie = true",
       R"(6: Board ("board") and Pie rule ("pie") clash)"},
      {"[rules]\ntrap-count = 5", R"(4: "trap-count" means nothing while "traps" is "none".)"},
      {"[rules]\npits = [[1, 2], [3, 4]]", R"(4: The option "pits" needs 2 rows of 6)"},
      {"summary = \"Caf\xE9\"", "3: This line is not in UTF-8."},
      {"[options.seeds]\nmin = 5",
       R"(3: This option takes a whole number from 5 to 12, but the rule "seeds" is 4.)"},
      {"[options.big]\nlabel = \"Big\"", R"(3: "big" is not a rule, so this option needs)"},
      {"[options.ring]\nrules.true = { board = \"ring-3\", pie = true }", R"(3: With "ring" as true: Board)"},
      {"[options.trap-count]", R"(3: No value of "trap-count" makes any difference)"},
      {"[options.race]\nsuggested = true\n[options.pie]\nsuggested = true", "5: With the suggested values: "},
      {"[rules]\nboard = \"three-rows\"\ncapture = \"even\"\n[options.columns]\nmin = 4\nmax = 8",
       R"(6: With "columns" as 5: )"},
      {"[options.pie]\n[options.seeds]\nneeds.pie = []", R"(5: "pie" needs at least one value)"},
      {"[rules]\ncolumns = 1\nlayout = \"random\"\npits = [[1], [1]]", R"(6: "pits" fixes the layout)"},
      {"[revisions.1]\nseeds = 3", "3: Revision 1 is not an earlier one"},
      {"[terms]\nseed = \"cow\"", R"(4: There is no term "seed")"},
      {"x = " + std::string(100, '['), "3: This is not TOML"},
      {fmt::format("[{}a]", fmt::join(std::vector<std::string>(20'000, "a."), "")),
       "1: The file has more than 1000 full stops."},
      {std::string(70'000, '#'), "1: The file is larger than 64 KB."},
  };
  for (const auto& [body, told] : cases) EXPECT_THAT(mistake(body), StartsWith("ours.toml:" + told));
  EXPECT_THAT(mistakes_in({{"empty.toml", ""}}),
              StartsWith("empty.toml:1: The file needs a line such as id"));
}

TEST(GameFiles, ALetterOfAnyScriptIsNeverTakenForWhiteSpace) {
  for (const std::string letter : {"é", "«", "ж", "λ", "ơ", "ゲ", "ﻻ"}) {
    EXPECT_THAT(mistake("summary = \"x\"" + letter), StartsWith("ours.toml:3: This is not TOML"));
    const Shelf games = ours("extends = \"kalah\"\nsummary = \"\"\"\\\n  " + letter + "x\"\"\"");
    EXPECT_EQ(games.find("ours")->info().summary, letter + "x");
  }
}

TEST(GameFiles, AnIdIsNeverTakenTwice) {
  EXPECT_THAT(mistakes_in({{"k.toml", "name = \"K\"\nid = \"kalah\""}}),
              StartsWith(R"(k.toml:2: The id "kalah" is taken by a built-in game)"));
  EXPECT_THAT(mistakes_in({{"a.toml", std::string(heading)}, {"b.toml", std::string(heading)}}),
              StartsWith(R"(b.toml:1: The id "ours" is taken by "a.toml")"));
}

TEST(GameFiles, ItsPageAndTranslationsLieBesideIt) {
  const Shelf games = shelf_with({{"ours.toml", fmt::format("{}extends = \"kalah\"", heading)},
                                  {"ours/rules.md", "# Ours\r\n"},
                                  {"ours/fr.toml", "Ours = \"Le nôtre\""}});
  const GameInfo& game = games.find("ours")->info();
  EXPECT_EQ(game.rules_page, "# Ours\n");
  EXPECT_EQ(game.translations.at("fr").at("Ours"), "Le nôtre");
  EXPECT_EQ(game.translations.at("ru").at("Pie rule"),
            (*find_game("kalah"))->translations.at("ru").at("Pie rule"));
  EXPECT_THAT(mistakes_in({{"ours.toml", std::string(heading)}, {"ours/fr.toml", "\nOurs = 5"}}),
              StartsWith("ours/fr.toml:2: "));
}

TEST(GameFiles, ARecordOutlivesAChangeToItsFileAndItsRemoval) {
  const Files first = {{"ours.toml", fmt::format("{}[rules]\nseeds = 2", heading)},
                       {"ours/rules.md", "Two seeds."}};
  const Files second = {{"ours.toml", fmt::format("{}[rules]\nseeds = 9", heading)},
                        {"ours/rules.md", "Nine seeds."}};
  const Record stored = *parse_record(record_json(set_up({"ours"}, shelf_with(first))->record));
  EXPECT_THAT(set_up(stored, shelf_with(first))->rules->generated_rules(), IsEmpty())
      << "its page is still true";
  for (const Shelf& games : {shelf_with(second), Shelf::built_in()}) {
    const auto setup = set_up(stored, games);
    EXPECT_EQ(setup->start[0], 2);
    EXPECT_EQ(setup->record, stored);
    EXPECT_THAT(setup->rules->generated_rules().front(), HasSubstr("2 seeds in each"));
  }
}

TEST(GameFiles, ACarriedRecipeIsCheckedLikeAnyInput) {
  const auto refusal = [](const std::string& id, const CarriedRecipe& recipe) {
    return Match::from({.game = id, .recipe = recipe}).error().message;
  };
  EXPECT_THAT(refusal("../x", {"X"}), HasSubstr("id must be"));
  EXPECT_THAT(refusal("x", {"two\nlines"}), HasSubstr("one line"));
  EXPECT_THAT(refusal("x", {"X", {{"seeds", 99}}}), HasSubstr("from 1 to 12"));
  EXPECT_THAT(refusal("x", {"X", {}, {{"trap", std::string(50, 'x')}}}), HasSubstr("A term is"));
}

TEST(GameFiles, ARecordIsPlayedByTheRevisionThatItNames) {
  const Shelf games = ours(
      "revision = 3\n[rules]\nseeds = 6\npie = true\n[revisions.2]\npie = false\n[revisions.1]\nseeds = 3\n");
  EXPECT_EQ(set_up({"ours"}, games)->record.revision, 3);
  EXPECT_EQ(rules_of(games), (Options{{"seeds", 6}, {"pie", true}}));
  EXPECT_EQ(rules_of(games, {.game = "ours", .revision = 2}), (Options{{"seeds", 6}}));
  EXPECT_EQ(rules_of(games, {.game = "ours", .revision = 1}), (Options{{"seeds", 3}}));
  EXPECT_EQ(set_up({.game = "ours", .revision = 1}, games)->start[0], 3);
  EXPECT_THAT(set_up({.game = "ours", .revision = 4}, games).error().message, HasSubstr("its latest is 3"));
}

TEST(GameFiles, AnOptionsDefaultIsThatOfTheRevision) {
  const Shelf games = ours("extends = \"kalah\"\nrevision = 2\n[revisions.1]\nseeds = 3\n");
  EXPECT_EQ(set_up({.game = "ours", .revision = 1}, games)->start[0], 3);
  EXPECT_EQ(set_up({.game = "ours", .options = {{"seeds", 4}}, .revision = 1}, games)->start[0], 4);
}

TEST(GameFiles, AnOptionLeftAloneDoesNotUndoAnEarlierOne) {
  const Shelf games = ours("[options.small]\nrules.true = { seeds = 3 }\n[options.seeds]\n");
  EXPECT_EQ(rules_of(games, {"ours", {{"small", true}}}), (Options{{"seeds", 3}}));
  EXPECT_EQ(rules_of(games, {"ours", {{"small", true}, {"seeds", 6}}}), (Options{{"seeds", 6}}));
}

TEST(RandomLayout, IsAlikeOnEverySideAndKeepsItsSeedsWhenDrawnAgain) {
  const Options random_fives = {{"layout", "random"}, {"seeds", 5}};
  for (const Record& asked : {Record{"avalanche", random_fives}, Record{"custom", random_fives},
                              Record{.game = "gone", .recipe = CarriedRecipe{"Gone", random_fives}}}) {
    EXPECT_THAT(Match::from(asked).error().message, HasSubstr("would not replay"));
    const Record first = *complete_record(asked, 1);
    const Record second = with_new_layout(first, 2);
    EXPECT_NE(set_up(first)->start.seeds, set_up(second)->start.seeds);
    const auto setup = *set_up(second);
    EXPECT_EQ(setup.start.seeds_on_board(), 60);
    for (const Place pit : setup.rules->board().pits())
      EXPECT_EQ(setup.start[pit], setup.start[setup.rules->board().turned(pit)]);
  }
}

TEST(Designs, EachGameComesBackFromItsFileUnchanged) {
  for (Preset preset : (*find_game("custom"))->presets) {
    preset.options["name"] = R"(Ô "our" \ game)";
    const DesignFile file = *write_design(preset.options);
    EXPECT_EQ(*read_design(file.text), preset.options) << file.text;
    EXPECT_EQ(mistakes_in({{file.name, file.text}}), "");
  }
}

TEST(Designs, AFileGetsAnIdThatIsFree) {
  const auto file_for = [](const char* name) { return write_design({{"name", name}})->name; };
  EXPECT_EQ(file_for("Gran's  Game!"), "grans-game.toml");
  EXPECT_EQ(file_for("Kalah"), "our-kalah.toml");
  EXPECT_EQ(file_for("3 rows"), "our-3-rows.toml");
  EXPECT_EQ(file_for("Бабушкин"), "our-game.toml");
  EXPECT_EQ(file_for(""), "our-game.toml");
}

TEST(Designs, AFileThatExtendsAGameOpensWithAllItsRules) {
  EXPECT_EQ(*read_design(fmt::format("{}extends = \"avalanche\"\n[rules]\nseeds = 5", heading)),
            (Options{{"name", "Ours"}, {"seeds", 5}, {"laps", "relay"}, {"capture", "none"}}));
  EXPECT_THAT(read_design("id = \"x\"\nname = 5").error().message, StartsWith(R"(Line 2: "name" takes)"));
}

}  // namespace
}  // namespace mancala::game_files_test
