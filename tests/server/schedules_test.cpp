#include "features/tournaments/pairing/schedules.hpp"

#include <gtest/gtest.h>

#include <map>
#include <numeric>

#include "features/tournaments/pairing/arena.hpp"

namespace mancala::server::tournament {
namespace {

std::vector<int> seeds_up_to(int count) {
  std::vector<int> seeds(count);
  std::iota(seeds.begin(), seeds.end(), 0);
  return seeds;
}

TEST(RoundRobin, AllMeetOnceInACycleAndTheReturnSwapsTheStart) {
  for (int players = 2; players <= 40; ++players) {
    const int rounds = rounds_in_a_cycle(players);
    std::map<Board, int> games;
    std::vector<int> balance(players);
    for (int round = 1; round <= 2 * rounds; ++round) {
      std::vector<int> seated;
      for (const Board& board : pair_round_robin(seeds_up_to(players), round)) {
        seated.insert(seated.end(), board.begin(), board.end());
        if (board.size() == 1) continue;
        ASSERT_EQ(++games[board], 1);
        ASSERT_EQ(games.contains({board[1], board[0]}), round > rounds);
        ++balance[board[0]];
        --balance[board[1]];
      }
      std::ranges::sort(seated);
      ASSERT_EQ(seated, seeds_up_to(players));
      if (round != rounds) continue;
      for (const int each : balance) ASSERT_EQ(std::abs(each), (players - 1) % 2) << players;
    }
    EXPECT_EQ(std::ssize(games), players * (players - 1));
  }
}

TEST(RoundRobin, ALatecomerTakesTheByeAndChangesNothingElse) {
  for (int players = 3; players < 40; players += 2) {
    for (int round = 1; round <= 2 * players; ++round) {
      std::vector<Board> boards = pair_round_robin(seeds_up_to(players + 1), round);
      for (Board& board : boards) std::erase(board, players);
      ASSERT_TRUE(std::ranges::is_permutation(boards, pair_round_robin(seeds_up_to(players), round)));
    }
  }
}

TEST(Knockout, TheTopSeedsHaveTheByes) {
  const std::vector<Board> expected = {{0}, {4, 3}, {1}, {5, 2}};
  EXPECT_EQ(first_knockout_round(seeds_up_to(6)), expected);
}

TEST(Knockout, IfFavouritesWinEachRoundLeavesTheTopSeeds) {
  for (int players = 2; players <= 130; ++players) {
    std::vector<int> left;
    for (const Board& board : first_knockout_round(seeds_up_to(players)))
      left.push_back(std::ranges::min(board));
    int rounds = 1;
    for (; left.size() > 1; ++rounds) {
      ASSERT_TRUE(std::ranges::is_permutation(left, seeds_up_to(static_cast<int>(left.size()))));
      for (std::size_t board = 0; board < left.size() / 2; ++board)
        left[board] = std::min(left[2 * board], left[(2 * board) + 1]);
      left.resize(left.size() / 2);
    }
    EXPECT_EQ(rounds, rounds_in_a_knockout(players));
  }
}

TEST(Arena, TheLongestWaitMeetsItsNearestButNotItsLastOpponent) {
  const std::vector<Contender> all = {{0}, {1, 0, {2}}, {2, 0, {1}}};
  std::vector<Waiting> queue = {
      {all.data(), Time(Millis(3))}, {&all[1], Time(Millis(1))}, {&all[2], Time(Millis(2))}};
  EXPECT_EQ(pair_arena(queue, 2, 9), (std::vector<Board>{{0, 1}}));
  queue[1].accepts_a_repeat = queue[2].accepts_a_repeat = true;
  EXPECT_EQ(pair_arena(queue, 2, 9), (std::vector<Board>{{1, 2}}));
  EXPECT_EQ(pair_arena(queue, 3, 9), (std::vector<Board>{{0, 1, 2}}));
  EXPECT_TRUE(pair_arena(queue, 4, 9).empty());
}

}  // namespace
}  // namespace mancala::server::tournament
