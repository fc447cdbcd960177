// Real games, which are other people's and so lie outside the project.

#include <gtest/gtest.h>

#include <fstream>
#include <sstream>

#include "mancala/score_sheet.hpp"

namespace mancala::playok_test {
namespace {

struct Printed {
  std::vector<std::string> moves;
  std::vector<int> winners;
  bool zero = false;  ///< The side to move had no seeds.
};

/// A second reading, which knows only this file's own form.
std::vector<Printed> printed_games(const std::string& file) {
  const std::map<std::string, std::vector<int>> results = {{"1-0", {0}}, {"0-1", {1}}, {"1/2-1/2", {0, 1}}};
  std::vector<Printed> games;
  std::istringstream lines(file);
  for (std::string line; std::getline(lines, line);) {
    if (line.starts_with("[Event ")) games.emplace_back();
    std::istringstream words(line.starts_with('[') ? "" : line);
    for (std::string word; words >> word;) {
      if (results.contains(word)) {
        games.back().winners = results.at(word);
      } else if (word == "{zero}") {
        games.back().zero = true;
      } else if (!word.ends_with('.')) {
        games.back().moves.push_back(word);
      }
    }
  }
  return games;
}

TEST(PlayOk, EveryLandingPitTotalTuzdykAndResultAgrees) {
  const std::ifstream in(SHARED_RECORDS "/togyzkumalak-playok.pgn");
  if (!in) GTEST_SKIP() << "The file of PlayOK's games is not here.";
  std::ostringstream file;
  file << in.rdbuf();
  const std::vector<Printed> printed = printed_games(file.str());
  const auto games = read_games(file.str());
  ASSERT_TRUE(games) << games.error().message;
  ASSERT_EQ(games->size(), 391);

  std::map<std::string, int> endings;
  for (std::size_t index = 0; index < games->size(); ++index) {
    const Expected<ScoreSheet>& game = (*games)[index];
    ASSERT_TRUE(game) << game.error().message;
    SCOPED_TRACE(index + 1);
    EXPECT_EQ(written_moves(game->record), printed[index].moves);
    EXPECT_EQ(game->result.value().winners, printed[index].winners);
    const Result result = Match::from(game->record)->result().value_or(Result{.scores = {0, 0}});
    const bool all_gathered = result.scores[0] + result.scores[1] == 162;
    if (printed[index].zero) {
      EXPECT_TRUE(all_gathered);
      ++endings["zero"];
    } else {
      ++endings[std::max(result.scores[0], result.scores[1]) > 81 ? "passes 81" : game->result->reason];
    }
  }
  EXPECT_EQ(endings, (std::map<std::string, int>{{"passes 81", 86}, {"zero", 130}, {"unstated", 175}}));
}

}  // namespace
}  // namespace mancala::playok_test
