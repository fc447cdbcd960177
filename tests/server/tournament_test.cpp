#include <gtest/gtest.h>

#include "features/tournaments/advance.hpp"
#include "features/tournaments/sheets.hpp"
#include "features/tournaments/standings.hpp"
#include "features/tournaments/verdicts.hpp"

namespace mancala::server::tournament {
namespace {

/// A tournament with no store or rooms, whose time passes when it is told to.
struct Evening {
  Evening(System system, int players) {
    event.settings.system = system;
    event.settings.pause = std::chrono::seconds(10);
    event.settings.length = std::chrono::seconds(100);
    event.progress.rounds = system == System::Swiss ? 5 : 0;
    event.entrants.resize(players);
  }

  void apply(void (*step)(Edit&)) {
    Tournament next;
    {
      Edit edit(event, now);
      step(edit);
      next = edit.event();
    }
    event = std::move(next);
  }
  void start() {
    apply(begin);
    wait(0);
  }
  void wait(int seconds) {
    apply(advance);
    now += std::chrono::seconds(seconds);
    apply(advance);
  }
  /// Every game in play is won by these seats.
  void decide(const std::vector<int>& winners) {
    for (Pairing& pairing : event.pairings) {
      if (!pairing.is_decided())
        pairing.played = verdict_by_winners(How::Played, now, event.settings, 2, winners);
    }
  }
  void add_result(const Board& players, const std::vector<int>& winners, std::vector<int> scores = {}) {
    event.pairings.push_back({.players = players});
    decide(winners);
    event.pairings.back().played.scores = std::move(scores);
  }
  std::vector<Board> boards_of(int round) const {
    std::vector<Board> boards;
    for (const Pairing& pairing : event.pairings) {
      if (pairing.round == round) boards.push_back(pairing.players);
    }
    return boards;
  }
  /// Each row is the entrant, their rank and their tie-breaks.
  std::vector<std::vector<double>> table() const {
    std::vector<std::vector<double>> rows;
    for (const Standing& row : standings_of(event)) {
      rows.push_back({static_cast<double>(row.number), static_cast<double>(row.rank)});
      rows.back().insert(rows.back().end(), row.tie_breaks.begin(), row.tie_breaks.end());
    }
    return rows;
  }

  Tournament event;
  Time now{Millis(1'000'000)};
};

using Sheet = std::vector<std::vector<double>>;
using Boards = std::vector<Board>;

TEST(TieBreaks, EachPartsThoseWhoAreLevelInTheOrderChosen) {
  // 0 and 1 have 2 points, and 2 and 3 have 1.
  Evening evening(System::RoundRobin, 4);
  evening.add_result({1, 0}, {0}, {25, 23});
  evening.add_result({0, 2}, {0}, {40, 8});
  evening.add_result({0, 3}, {0}, {30, 18});
  evening.add_result({1, 2}, {0, 1}, {24, 24});
  evening.add_result({1, 3}, {0, 1}, {24, 24});
  evening.add_result({2, 3}, {0, 1}, {24, 24});
  auto& chosen = evening.event.settings.tie_breaks;
  EXPECT_EQ(evening.table(), (Sheet{{0, 1}, {1, 1}, {2, 3}, {3, 3}}));
  chosen = {TieBreak::HeadToHead, TieBreak::Seeds};
  EXPECT_EQ(evening.table(), (Sheet{{1, 1, 1, 73}, {0, 2, 0, 93}, {3, 3, 0.5, 66}, {2, 4, 0.5, 56}}));
  chosen = {TieBreak::Seeds};
  EXPECT_EQ(evening.table(), (Sheet{{0, 1, 93}, {1, 2, 73}, {3, 3, 66}, {2, 4, 56}}));
  chosen = {TieBreak::Buchholz, TieBreak::SonnebornBerger};
  EXPECT_EQ(evening.table(), (Sheet{{1, 1, 4, 3}, {0, 2, 4, 2}, {2, 3, 5, 1.5}, {3, 3, 5, 1.5}}));
}

TEST(TieBreaks, HeadToHeadNeedsAllWhoAreLevelToHaveMet) {
  Evening evening(System::Swiss, 4);
  evening.event.settings.tie_breaks = {TieBreak::HeadToHead};
  evening.add_result({0, 1}, {0});
  evening.add_result({1, 3}, {0});
  evening.add_result({2, 3}, {0});
  EXPECT_EQ(evening.table(), (Sheet{{0, 1, 0}, {1, 1, 0}, {2, 1, 0}, {3, 4, 0}}));
}

TEST(Tables, PointsGoByPlaceAndTheAbsentGetNone) {
  const auto points = [](const std::vector<Placing>& placings, const std::vector<int>& absent = {}) {
    return verdict_by_places(How::Played, {}, placings, absent).points;
  };
  EXPECT_EQ(points({{0, 3}, {1, 0}, {2, 1}, {3, 2}}), (std::vector{0, 120, 80, 40}));
  EXPECT_EQ(points({{0, 0}, {1, 0}, {2, 2}}), (std::vector{90, 90, 0}));
  EXPECT_EQ(points({{0, 0}, {1, 3}, {2, 3}}, {1, 2}), (std::vector{120, 0, 0}));
  EXPECT_EQ(points({{0, 2}, {1, 0}, {0, 2}, {1, 0}}), (std::vector{0, 120, 0, 120}));
}

TEST(Swiss, WhoeverLeavesAfterTheDrawHasNoPairing) {
  Evening evening(System::Swiss, 4);
  evening.start();
  evening.decide({0});
  evening.wait(1);
  ASSERT_EQ(evening.event.progress.draw.size(), 2U);
  evening.event.entrants[0].status = EntryStatus::Withdrawn;
  evening.wait(9);
  EXPECT_EQ(evening.boards_of(2), (Boards{{2, 3}, {1}}));
}

TEST(Swiss, BoardsThatTheOrganiserMadeSurviveOthersComingAndGoing) {
  Evening evening(System::Swiss, 6);
  evening.start();
  evening.decide({0});
  evening.wait(1);
  evening.event.progress.draw = {{5, 0}, {1, 2}, {3, 4}};
  evening.event.progress.draw_is_edited = true;
  evening.event.entrants[1].status = EntryStatus::Resting;
  evening.event.entrants.emplace_back();
  evening.wait(9);
  EXPECT_EQ(evening.boards_of(2), (Boards{{5, 0}, {3, 4}, {6, 2}}));
}

TEST(Knockout, TheLowerSeedStartsATieBreakAndMustWinIt) {
  Evening evening(System::Knockout, 2);
  evening.start();
  evening.decide({0, 1});
  evening.wait(5);
  ASSERT_EQ(evening.boards_of(1), (Boards{{0, 1}, {1, 0}}));
  evening.decide({0, 1});
  evening.wait(0);
  EXPECT_EQ(evening.event.progress.phase, Phase::Over);
  EXPECT_EQ(evening.table(), (Sheet{{0, 1}, {1, 2}}));
}

TEST(Knockout, ItEndsEvenIfNobodyComes) {
  Evening evening(System::Knockout, 8);
  evening.start();
  evening.decide({});
  for (int round = 0; round < 3; ++round) evening.wait(10);
  EXPECT_EQ(evening.event.progress.phase, Phase::Over);
  EXPECT_EQ(evening.event.pairings.size(), 4U);
}

TEST(Arena, GamesInPlayAtTheEndCountAndNoMoreBegin) {
  Evening evening(System::Arena, 2);
  evening.start();
  evening.decide({0});
  evening.wait(9);
  EXPECT_EQ(evening.event.pairings.size(), 1U);
  evening.wait(1);
  evening.wait(200);
  EXPECT_EQ(evening.event.progress.phase, Phase::Playing);
  evening.decide({1});
  evening.wait(20);
  EXPECT_EQ(evening.event.progress.phase, Phase::Over);
  EXPECT_EQ(evening.boards_of(1), (Boards{{0, 1}, {1, 0}}));
  EXPECT_EQ(standings_of(evening.event)[0].points, 2 * whole_point);
}

TEST(Sheets, ANameIsNeverAFormula) {
  EXPECT_EQ(csv_text("Ama-Kofi"), R"("Ama-Kofi")");
  EXPECT_EQ(csv_text("=1+1"), R"("'=1+1")");
  EXPECT_EQ(csv_text(R"(a";@b)"), R"("a"";'@b")");
}

}  // namespace
}  // namespace mancala::server::tournament
