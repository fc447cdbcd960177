// What every game gets just by being in the catalogue.

#include <algorithm>
#include <fstream>
#include <nlohmann/json.hpp>

#include "mancala/play.hpp"
#include "record/json.hpp"
#include "support/properties.hpp"

namespace mancala {
namespace {

class EveryGame : public testing::TestWithParam<const GameInfo*> {};

/// Compares only what the reference lists. Legal moves may come in any order.
testing::AssertionResult agrees_with(const nlohmann::json& reference, const Match& match) {
  std::string text;
  match.append_state_json(text);
  nlohmann::json state = nlohmann::json::parse(text);
  for (const auto& [key, wanted] : reference.items()) {
    const nlohmann::json& got = state[key];
    bool same = got == wanted;
    if (key == "legal") same = std::is_permutation(got.begin(), got.end(), wanted.begin(), wanted.end());
    if (key == "result" && got.is_object() && wanted.is_object()) {
      nlohmann::json overlaid = got;
      overlaid.update(wanted);
      same = overlaid == got;
    }
    if (!same) return testing::AssertionFailure() << key << " is " << got.dump() << ", not " << wanted.dump();
  }
  return testing::AssertionSuccess();
}

TEST_P(EveryGame, AgreesWithItsReferenceGames) {
  std::ifstream file(REFERENCE_GAMES "/" + GetParam()->id + ".jsonl");
  int games = 0;
  for (std::string line; std::getline(file, line);) {
    SCOPED_TRACE("line " + std::to_string(++games));
    const auto reference = nlohmann::json::parse(line);
    const Record record = *record_from_json(reference);
    Match match = *Match::from({record.game, record.options});
    ASSERT_TRUE(agrees_with(reference["states"][0], match));
    for (std::size_t index = 0; index < record.moves.size(); ++index) {
      const auto error = match.play(record.moves[index]);
      ASSERT_FALSE(error) << "move " << index + 1 << ": " << error->message;
      ASSERT_TRUE(agrees_with(reference["states"][index + 1], match)) << "after move " << index + 1;
    }
  }
  EXPECT_GT(games, 0);
}

TEST_P(EveryGame, ObeysTheGeneralPropertiesOverItsOptions) {
  const GameInfo& game = *GetParam();
  Random random(1);
  for (int trial = 0; trial < 30; ++trial) {
    const auto options =
        complete_options(game.id, trial == 0 ? Options() : random_options(game, random), trial);
    ASSERT_TRUE(options) << options.error().message;
    ASSERT_TRUE(obeys_general_properties(game.id, *options, random));
  }
}

TEST_P(EveryGame, DescribesItselfAndEachOption) {
  const GameInfo& game = *GetParam();
  EXPECT_FALSE(game.name.empty() || game.origin.empty() || game.summary.empty());
  for (const OptionSpec& spec : game.options) {
    EXPECT_FALSE(spec.label.empty() || spec.help.empty()) << spec.name;
    if (spec.default_value) {
      EXPECT_TRUE(complete_options(game.id, {{spec.name, *spec.default_value}}, 0)) << spec.name;
    }
  }
}

/// A designed game has no reference games, and its options can clash. It has tests of its own.
std::vector<const GameInfo*> built_in_games() {
  std::vector<const GameInfo*> games = catalogue();
  std::erase_if(games, [](const GameInfo* game) { return !game->presets.empty(); });
  return games;
}

INSTANTIATE_TEST_SUITE_P(, EveryGame, testing::ValuesIn(built_in_games()), game_test_name);

}  // namespace
}  // namespace mancala
