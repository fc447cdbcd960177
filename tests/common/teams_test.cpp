#include <nlohmann/json.hpp>

#include "mancala/score_sheet.hpp"
#include "search/bot.hpp"
#include "search/duel.hpp"
#include "search/review.hpp"
#include "search/trial.hpp"
#include "support/sandbox.hpp"

namespace mancala {
namespace {

Record team_setup(const std::string& game, int seats = 4) {
  return *complete_record({game, {{"seats", seats}, {"teams", true}}}, 1);
}

Match played_at_random(const Record& setup, std::uint64_t seed) {
  Random random(seed);
  Match match = *Match::from(setup);
  while (match.turn()) EXPECT_FALSE(match.play(random.pick(match.legal_moves())));
  return match;
}

TEST(Teams, PartnersShareAScoreAndWinOrDrawTogether) {
  for (const Record& setup : {team_setup("kalah-ring"), team_setup("kalah-ring", 6), team_setup("torus")}) {
    for (int seed = 0; seed < 10; ++seed) {
      const Match match = played_at_random(setup, seed);
      std::string text;
      match.append_state_json(text);
      const auto result = nlohmann::json::parse(text)["result"];
      const std::vector<int> scores = result["scores"];
      std::vector<int> leaders;
      for (int seat = 0; seat < match.seats(); ++seat) {
        EXPECT_EQ(scores[seat], scores[seat % 2]);
        if (scores[seat] == std::ranges::max(scores)) leaders.push_back(seat);
      }
      EXPECT_EQ(result["winners"], leaders);
      EXPECT_EQ(result["draw"], scores[0] == scores[1]);
    }
  }
}

TEST(Teams, ARecordThatNamesOneWinnerGivesTheTeamTheWin) {
  const auto games = read_games(R"({"game": "kalah-ring", "options": {"seats": 4, "teams": true},
      "players": ["A", "B", "C", "D"], "result": {"winners": [3], "reason": "resign"}})");
  const ScoreSheet& sheet = *games->at(0);
  EXPECT_THAT(show_game(sheet, false), testing::HasSubstr("B and D win (resign)"));
  EXPECT_EQ(nlohmann::json::parse(*write_game(sheet, Notation::Json))["result"],
            R"({"winners": [1, 3], "scores": [0, 0, 0, 0], "reason": "resign", "draw": false})"_json);
}

TEST(Teams, ATeamOfBotsBeatsAGreedyOne) {
  const auto bot = std::make_shared<Bot>();
  const Player level_3 = [bot](const Match& match, Random& random) {
    return bot->advise(match, 3, [] { return 0.0; }, random).move();
  };
  EXPECT_GE(play_duel({team_setup("kalah-ring"), level_3, play_greedily, 20})->wins, 14);
}

TEST(Teams, ATrialCountsATeamsWinForBothOfItsSeats) {
  const auto report = run_trial(team_setup("kalah-ring"), 200, [] { return false; });
  EXPECT_THAT(report->wins,
              testing::ElementsAre(testing::Gt(50), testing::Gt(50), report->wins[0], report->wins[1]));
  EXPECT_EQ(report->wins[0] + report->wins[1] + report->draws, 200);
  EXPECT_THAT(report->warnings, testing::IsEmpty());
}

TEST(Teams, AReviewGivesPartnersOneLeadAndTheOthersItsOpposite) {
  const Record record = played_at_random(team_setup("kalah-ring"), 1).record();
  Transpositions table;
  const auto verdicts = review_record(record, record.moves.size() - 4, table, [] { return false; });
  ASSERT_EQ(verdicts->size(), 5);
  for (const Verdict& verdict : *verdicts) {
    const double lead = verdict.leads[0];
    EXPECT_THAT(verdict.leads, testing::ElementsAre(lead, -lead, lead, -lead));
  }
  EXPECT_NE(verdicts->back().leads[0], 0);
}

}  // namespace
}  // namespace mancala
