#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "search/trial.hpp"
#include "support/properties.hpp"
#include "support/sandbox.hpp"

namespace mancala {
namespace {

using testing::AllOf;
using testing::HasSubstr;

const GameInfo& custom_info() {
  return **find_game("custom");
}

std::string custom_state(const Match& match) {
  std::string text;
  match.append_state_json(text);
  return text;
}

std::string custom_rules(const Options& options) {
  return fmt::format(
      "{}", fmt::join(Match::from(*complete_record({"custom", options}, 0))->generated_rules(), " "));
}

/// As a designer makes them: a game of the catalogue, with a few settings changed.
Options random_recipe(Random& random) {
  Options recipe = *complete_options("custom", random.pick(custom_info().presets).options, 0);
  for (int changes = random.between(1, 12); changes > 0; --changes) {
    const OptionSpec spec = random.pick(custom_info().options);
    if (spec.type == OptionType::Boolean) recipe[spec.name] = !std::get<bool>(recipe[spec.name]);
    if (spec.type == OptionType::Integer) recipe[spec.name] = random.between(spec.min, spec.max);
    if (spec.type == OptionType::Choice) recipe[spec.name] = random.pick(spec.choices).value;
    if (spec.type == OptionType::NumberList)
      recipe[spec.name] = Numbers{random.between(1, 4), random.between(5, 12)};
  }
  if (random.below(8) == 0) {
    Grid layout(2, Numbers(std::get<int>(recipe["columns"])));
    for (Numbers& row : layout) std::ranges::generate(row, [&] { return random.below(2) * random.below(8); });
    recipe["board"] = "two-rows";
    recipe["pits"] = layout;
  }
  reset_needless(custom_info().options, recipe);
  return recipe;
}

TEST(Custom, EachPresetPlaysMoveForMoveAsItsGameDoes) {
  std::set<std::string> games;
  Random random(1);
  for (const Preset& preset : custom_info().presets) {
    games.insert(preset.game);
    for (int trial = 0; trial < 20; ++trial) {
      Match built_in = *Match::from({preset.game});
      Match custom = *Match::from({"custom", preset.options});
      while (!built_in.result()) {
        const std::string move = random.pick(built_in.legal_moves());
        MoveReport events;
        MoveReport custom_events;
        ASSERT_FALSE(built_in.play(move, events) || custom.play(move, custom_events));
        ASSERT_EQ(custom_state(custom) + custom_events.events_json,
                  custom_state(built_in) + events.events_json)
            << record_json(built_in.record());
      }
    }
  }
  EXPECT_THAT(games, testing::IsSupersetOf({"kalah", "oware", "ba-awa", "sulus-nishtaw"}));
}

TEST(Custom, AThousandRandomRecipesAreEachRefusedClearlyOrObeyTheGeneralProperties) {
  Random random(1);
  int accepted = 0;
  for (int trial = 0; trial < 1000; ++trial) {
    const Options recipe = random_recipe(random);
    if (const auto options = complete_options("custom", recipe, 0)) {
      ++accepted;
      ASSERT_TRUE(obeys_general_properties("custom", *options, random));
    } else {
      ASSERT_EQ(options.error().code, "bad_option");
      ASSERT_THAT(options.error().message,
                  testing::MatchesRegex(R"(.+ \("[a-z-]+"\) and .+ \("[a-z-]+"\) clash: .+|.*one seed.)"));
    }
  }
  EXPECT_GT(accepted, 400);
  EXPECT_LT(accepted, 900);
}

TEST(Custom, AllowsJustTheMovesThatItLists) {
  Random random(3);
  for (int trial = 0; trial < 300; ++trial) {
    const Options recipe = {{"columns", random.between(2, 3)},
                            {"seeds", random.between(1, 3)},
                            {"stores", "kept"},
                            {"capture", "counts"},
                            {"capture-side", "other"},
                            {"series", "backward"},
                            {"ending", "no-move"},
                            {"pie", true},
                            {"feeding", std::array{"none", "sow", "leave"}[trial % 3]},
                            {"grand-slam", trial % 2 == 0 ? "illegal" : "forbidden"}};
    for (Line line = line_of(*Match::from({"custom", recipe})); !line.position().over();) {
      const MoveList legal = line.game().legal_moves(line.position());
      ASSERT_FALSE(legal.empty());
      MoveList tried;
      tried.push_back(Move(Word::Swap));
      for (const Place pit : line.game().board().pits()) tried.push_back(Move(pit));
      for (const Move move : tried)
        ASSERT_EQ(line.game().is_legal(line.position(), move), legal.contains(move));
      line.play(random.pick(legal));
    }
  }
}

TEST(Custom, AClashNamesBothSettings) {
  EXPECT_EQ(option_refusal("custom", {{"board", "ring-4"}, {"pie", true}}),
            R"(Board ("board") and Pie rule ("pie") clash: only two players can swap sides.)");
  EXPECT_THAT(option_refusal("custom", {{"seeds", 1}, {"fewest", 2}}),
              AllOf(HasSubstr("\"seeds\""), HasSubstr("\"fewest\"")));
  EXPECT_THAT(option_refusal("custom", {{"columns", 2}, {"pits", Grid{{1, 1}, {0, 0}}}}),
              HasSubstr("every side"));
  EXPECT_THAT(option_refusal("custom", {{"pits", Grid{{1, 1}, {1, 1}}}}), HasSubstr("2 rows of 6"));
}

TEST(Custom, ASettingThatWouldBeIgnoredIsRefused) {
  EXPECT_THAT(option_refusal("custom", {{"trap-count", 5}}),
              AllOf(HasSubstr("\"trap-count\""), HasSubstr("\"traps\"")));
  EXPECT_EQ(option_refusal("custom", {{"trap-count", 4}}), "");
  EXPECT_THAT(
      option_refusal("custom", {{"board", "four-rows"}, {"fill", "outer"}, {"pits", Grid(4, Numbers(6, 1))}}),
      HasSubstr("\"fill\""));
}

TEST(Custom, ANameIsOneLineOfAnyScript) {
  EXPECT_EQ(option_refusal("custom", {{"name", "<b>Бабушкин</b> 🌱"}}), "");
  EXPECT_NE(option_refusal("custom", {{"name", "two\nlines"}}), "");
  EXPECT_NE(option_refusal("custom", {{"name", std::string(41, 'x')}}), "");
}

TEST(Custom, TheFirstToBeRidOfItsSeedsWins) {
  Sandbox game("custom", {{"aim", "rid"}});
  EXPECT_EQ(game.set_only({{"f1", 2}, {"a2", 3}}).play("f1").result(), (Result{{0}, {0, 4}, "rid"}));
}

TEST(Custom, WhereTheAimIsToBeRidOfSeedsFewestWinsEndlessPlay) {
  Sandbox game("custom", {{"aim", "rid"}});
  game.set_only({{"a1", 1}, {"a2", 3}}).edit([](Position& position) { position.idle_moves = 299; });
  EXPECT_EQ(game.play("a1").result(), (Result{{0}, {1, 3}, "endless"}));
}

TEST(Custom, ASeatThatTheEndOfAQuietOpeningLeavesNoMoveIsStuck) {
  EXPECT_TRUE(Sandbox("custom", {{"columns", 3}, {"seeds", 1}, {"opening", 4}, {"grand-slam", "illegal"}})
                  .play("b1 b2 c1 a2")
                  .over());
  Random random(1);
  for (int trial = 0; trial < 300; ++trial) {
    Options recipe = {{"columns", random.between(1, 3)},
                      {"seeds", random.between(1, 3)},
                      {"opening", random.between(1, 6)},
                      {"ending", "no-move"}};
    recipe.merge(trial % 2 == 0 ? Options{{"feeding", "leave"}} : Options{{"grand-slam", "illegal"}});
    ASSERT_TRUE(obeys_general_properties("custom", recipe, random));
  }
}

TEST(Custom, ATeamWinsWhenOnePartnerIsRidOfItsSeedsOrBothHaveAMajority) {
  const auto ring = [](const char* rule, const OptionValue& value) {
    return Sandbox("custom", {{"board", "ring-4"}, {"teams", true}, {"columns", 2}, {rule, value}});
  };
  EXPECT_EQ(ring("aim", "rid").set_pits({{0, 1}, {1, 1}, {9, 9}, {1, 1}}).play("b1").result().winners,
            (Numbers{0, 2}));
  EXPECT_EQ(
      ring("majority", true).set_pits(Grid(4, {1, 1})).set_stores({8, 0, 8, 0}).play("b1").result().reason,
      "majority");
}

TEST(Custom, AMoveThatMustCrossAndDoesNotCapturesNothing) {
  Sandbox game("custom", {{"must-cross", true}, {"capture", "counts"}});
  EXPECT_EQ(game.set_only({{"a1", 1}, {"b1", 1}, {"a2", 1}}).play("a1").stores(), (Numbers{0, 0}));
  EXPECT_EQ(game.turn(), 0);
}

TEST(Custom, CapturesThePitAfterAnEmptyOne) {
  Sandbox game("custom", {{"capture", "next-pit"}, {"last-seed", "stays"}});
  game.set_only({{"a1", 1}, {"c1", 5}, {"a2", 1}}).play("a1");
  EXPECT_EQ(game.stores(), (Numbers{5, 0}));
  EXPECT_EQ(game.at("b1"), 1);
}

TEST(Custom, SowsRoundYourOwnSideAndStore) {
  Sandbox game("custom", {{"circuit", "own-side"}});
  EXPECT_EQ(game.play("f1").pits(), (Grid{{5, 5, 5, 4, 4, 0}, Numbers(6, 4)}));
}

TEST(Custom, FourRowsAreSownAsOneLoop) {
  Sandbox game("custom", {{"board", "four-rows"}, {"columns", 2}, {"stores", "kept"}});
  EXPECT_EQ(game.play("b2").pits(), (Grid{{4, 4}, {5, 0}, {5, 4}, {5, 5}}));
}

TEST(Custom, AStrongTrapSwallowsTheHandAndALimitHolds) {
  Sandbox game("custom", {{"traps", "strong"}, {"trap-limit", 1}, {"stores", "kept"}});
  game.set_only({{"a1", 1}, {"e1", 5}, {"f1", 1}, {"f2", 3}, {"e2", 4}}).set_traps({{"e2", 0}});
  EXPECT_EQ(Sandbox(game).play("e1").at("e2"), 7);
  EXPECT_EQ(game.play("f1").traps(), (Traps{{"e2", 0}}));
}

TEST(Custom, ThePieRuleSwapsTrapsToo) {
  Sandbox game("custom", {{"traps", "weak"}, {"trap-count", 5}, {"pie", true}});
  EXPECT_EQ(game.play("d1").traps(), (Traps{{"f2", 0}}));
  EXPECT_EQ(game.play("swap").traps(), (Traps{{"a1", 1}}));
}

TEST(Custom, ItsRulesAreToldInSentences) {
  EXPECT_THAT(
      custom_rules({{"capture", "counts"}, {"capture-counts", Numbers{5, 2, 3}}, {"capture-side", "other"}}),
      HasSubstr("If your last seed makes 2, 3 or 5 in a pit on your opponent's side, that pit is captured."));
  EXPECT_TRUE(Match::from({"kalah"})->generated_rules().empty());
}

TEST(Custom, EverySettingButTheNameChangesItsRules) {
  Random random(2);
  std::set<std::string> told;
  const Options defaults = *complete_options("custom", {}, 0);
  // A few changes to a game of the catalogue seldom come to these.
  const std::vector<Options> rare = {{{"end-squares", true}, {"stores", "kept"}, {"capture", "beyond"}},
                                     {{"traps", "weak"}, {"harvest", true}, {"emptied", "stays"}}};
  for (int trial = 0; trial < 3000; ++trial) {
    const Options recipe =
        trial < std::ssize(rare) ? *complete_options("custom", rare[trial], 0) : random_recipe(random);
    if (!complete_options("custom", recipe, 0)) continue;
    for (const auto& [name, value] : recipe) {
      if (value == defaults.at(name) || (told.contains(name) && trial >= 400)) continue;
      const bool needs_more_rounds =
          std::ranges::find(custom_info().options, name, &OptionSpec::name)->group == "Rounds";
      if (needs_more_rounds && recipe.at("rounds") == OptionValue(1)) continue;
      Options without = recipe;
      without[name] = defaults.at(name);
      reset_needless(custom_info().options, without);
      if (!complete_options("custom", without, 0)) continue;
      ASSERT_NE(custom_rules(recipe), custom_rules(without))
          << name << " in " << record_json({"custom", recipe});
      told.insert(name);
    }
  }
  for (const OptionSpec& spec : custom_info().options)
    EXPECT_EQ(told.contains(spec.name), spec.name != "name") << spec.name;
}

TrialReport trial_of(const Options& recipe) {
  return *run_trial({"custom", recipe}, 200, [] { return false; });
}

TEST(Trial, ASoundGameGetsNoWarning) {
  const TrialReport report = trial_of({});
  EXPECT_EQ(report.wins[0] + report.wins[1] + report.draws, 200);
  EXPECT_THAT(report.median_moves, AllOf(testing::Gt(30), testing::Lt(60)));
  EXPECT_TRUE(report.warnings.empty());
}

TEST(Trial, WarnsOfDegenerateGames) {
  EXPECT_THAT(trial_of({{"columns", 2}, {"pits", Grid{{0, 1}, {9, 9}}}}).warnings,
              testing::ElementsAre("short", "one-sided", "forced"));
  EXPECT_THAT(trial_of({{"stores", "kept"},
                        {"circuit", "own-side"},
                        {"capture", "counts"},
                        {"capture-counts", Numbers{12}},
                        {"seeds", 1}})
                  .warnings,
              testing::IsSupersetOf({"endless", "drawn"}));
}

TEST(Trial, StopsWhenToldAndSaysThatItWasSlow) {
  int moves = 0;
  const TrialReport report = *run_trial({"custom"}, 200, [&] { return ++moves > 5; });
  EXPECT_EQ(moves, 6);
  EXPECT_EQ(report.games, 0);
  EXPECT_THAT(report.warnings, testing::ElementsAre("slow"));
}

}  // namespace
}  // namespace mancala
