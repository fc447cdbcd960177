#include "features/tournaments/pairing/swiss.hpp"

#include <gtest/gtest.h>

#include <array>
#include <functional>
#include <numeric>
#include <random>

namespace mancala::server::tournament {
namespace {

/// A Swiss with random results, in which some sit rounds out.
class RandomSwiss {
 public:
  RandomSwiss(unsigned seed, int players, bool has_absences)
      : random_(seed), all_(players), has_absences_(has_absences) {
    for (int number = 0; number < players; ++number) all_[number].number = number;
  }

  const std::vector<Contender>& all() const { return all_; }

  std::vector<Contender> next_field() {
    std::vector<Contender> field = all_;
    if (has_absences_) std::erase_if(field, [&](const Contender&) { return random_() % 8 == 0; });
    std::ranges::stable_sort(field, std::greater(), &Contender::points);
    return field;
  }

  void play(const std::vector<Board>& boards) {
    for (const Board& board : boards) {
      const int first_gets = board.size() == 1 ? 2 : std::array{0, 0, 1, 2, 2}[random_() % 5];
      for (int seat = 0; seat < std::ssize(board); ++seat) {
        Contender& each = all_[board[seat]];
        each.points += (seat == 0 ? first_gets : 2 - first_gets) * whole_point / 2;
        board.size() == 1 ? void(++each.byes) : each.note_seat(seat == 0);
        std::ranges::remove_copy(board, std::back_inserter(each.opponents), each.number);
      }
    }
  }

 private:
  std::mt19937 random_;
  std::vector<Contender> all_;
  bool has_absences_;
};

/// Earlier byes, repeats, boards where both must have the same seat, and squared gaps in half points.
using Flaws = std::array<int, 4>;

int seat_needed(const Contender& each) {
  if (std::abs(each.balance) > 1) return each.balance > 0 ? 1 : -1;
  return (each.streak > 1 ? 1 : 0) - (each.streak < -1 ? 1 : 0);
}

/// With no `other` it is a bye, which is as if against someone a point below the last.
Flaws with_board(Flaws flaws, const Contender& one, const Contender* other, int lowest) {
  const int gap = (one.points - (other != nullptr ? other->points : lowest - whole_point)) * 2 / whole_point;
  flaws[3] += gap * gap;
  if (other == nullptr) {
    flaws[0] += one.byes;
    return flaws;
  }
  for (const int opponent : one.opponents) flaws[1] += opponent == other->number ? 1 : 0;
  flaws[2] += seat_needed(one) * seat_needed(*other) > 0 ? 1 : 0;
  return flaws;
}

Flaws flaws_of(const std::vector<Board>& boards, const std::vector<Contender>& all, int lowest) {
  Flaws flaws{};
  for (const Board& board : boards)
    flaws = with_board(flaws, all[board[0]], board.size() > 1 ? &all[board[1]] : nullptr, lowest);
  return flaws;
}

/// Tries every way to pair those whose bits are set in `left`. The bit past the field is the bye.
Flaws fewest_flaws(const std::vector<Contender>& field, unsigned left, const Flaws& so_far = {}) {
  if (left == 0) return so_far;
  const unsigned first = std::countr_zero(left);
  Flaws best{1'000'000};
  for (unsigned other = first + 1; other <= field.size(); ++other) {
    if ((left >> other & 1U) == 0) continue;
    const Contender* opponent = other < field.size() ? &field[other] : nullptr;
    best = std::min(best, fewest_flaws(field, left & ~(1U << first) & ~(1U << other),
                                       with_board(so_far, field[first], opponent, field.back().points)));
  }
  return best;
}

bool seats_each_once(const std::vector<Board>& boards, const std::vector<Contender>& field) {
  std::vector<int> seated;
  for (const Board& board : boards) seated.insert(seated.end(), board.begin(), board.end());
  return std::ranges::is_permutation(seated, field, {}, {}, &Contender::number);
}

TEST(Swiss, TheTopHalfMeetsTheBottomHalfAndTheLastHasTheBye) {
  const std::vector<Board> expected = {{0, 4}, {5, 1}, {2, 6}, {7, 3}, {8}};
  EXPECT_EQ(pair_swiss(RandomSwiss(0, 9, false).next_field()), expected);
}

TEST(Swiss, NoOtherPairingOfASmallFieldIsBetter) {
  int forced_repeats = 0;
  for (unsigned seed = 0; seed < 1000; ++seed) {
    const int players = 2 + static_cast<int>(seed % 9);
    RandomSwiss swiss(seed, players, seed % 2 == 1);
    for (int round = 1; round <= players + 1; ++round) {
      const std::vector<Contender> field = swiss.next_field();
      if (field.empty()) continue;
      const std::vector<Board> boards = pair_swiss(field);
      ASSERT_TRUE(seats_each_once(boards, field)) << "seed " << seed;
      const Flaws best = fewest_flaws(field, (1U << (field.size() + field.size() % 2)) - 1);
      ASSERT_EQ(flaws_of(boards, swiss.all(), field.back().points), best) << "seed " << seed;
      forced_repeats += best[1];
      swiss.play(boards);
    }
  }
  EXPECT_GT(forced_repeats, 0) << "The events were too short to be hard";
}

TEST(Swiss, EventsOfUsualLengthsHaveNoRepeatNoSecondByeAndEvenStarts) {
  for (unsigned seed = 0; seed < 2000; ++seed) {
    const int players = 16 + static_cast<int>(seed % 25);
    RandomSwiss swiss(seed, players, seed % 3 == 0);
    for (int round = 1; round <= (players < 24 ? 5 : 7); ++round) {
      const std::vector<Contender> field = swiss.next_field();
      const std::vector<Board> boards = pair_swiss(field);
      ASSERT_TRUE(seats_each_once(boards, field)) << "seed " << seed;
      const Flaws flaws = flaws_of(boards, swiss.all(), 0);
      ASSERT_EQ(flaws[0] + flaws[1], 0) << "seed " << seed;
      swiss.play(boards);
      for (const Contender& each : swiss.all())
        ASSERT_LE(std::max(std::abs(each.balance), std::abs(each.streak)), 2) << "seed " << seed;
    }
  }
}

TEST(Swiss, EqualScoresMeetWhereTheGroupsAreEven) {
  std::vector<Contender> field = RandomSwiss(0, 500, false).next_field();
  for (Contender& each : field) each.points = (499 - each.number) / 50 * whole_point / 2;
  for (const Board& board : pair_swiss(field)) EXPECT_EQ(field[board[0]].points, field[board.at(1)].points);
}

TEST(Swiss, TablesSeatEveryoneWhoCanBeAndShareTheByes) {
  for (unsigned seed = 0; seed < 300; ++seed) {
    const int seats = 3 + static_cast<int>(seed % 4);
    const int fewest = seed % 5 == 0 ? seats : 3;
    RandomSwiss swiss(seed, seats + static_cast<int>(seed % 23), false);
    for (int round = 1; round <= 4; ++round) {
      const std::vector<Contender> field = swiss.next_field();
      const std::vector<Board> boards = pair_swiss_tables(field, seats, fewest);
      ASSERT_TRUE(seats_each_once(boards, field)) << "seed " << seed;
      for (const Board& board : boards)
        ASSERT_TRUE(board.size() == 1 || (std::ssize(board) >= fewest && std::ssize(board) <= seats));
      ASSERT_LT(std::ranges::count(boards, 1U, &Board::size), fewest) << "seed " << seed;
      swiss.play(boards);
      const auto [least, most] = std::ranges::minmax(swiss.all(), {}, &Contender::byes);
      ASSERT_LE(most.byes - least.byes, 1) << "seed " << seed;
    }
  }
}

}  // namespace
}  // namespace mancala::server::tournament
