#pragma once

#include <algorithm>
#include <cstdlib>
#include <vector>

namespace mancala::server::tournament {

/// Points are counted in these parts, which share a point evenly at any table.
inline constexpr int whole_point = 120;

/// Entrants' numbers in seat order. One alone has a bye.
using Board = std::vector<int>;

/// All that pairing needs to know of an entrant.
struct Contender {
  int number = 0;
  int points = 0;
  std::vector<int> opponents;  ///< Oldest first, and as often as they met.
  int byes = 0;
  int balance = 0;  ///< How many more games they have started than not.
  int streak = 0;   ///< How many they have started in a row, or if negative have not.

  void note_seat(bool started) {
    balance += started ? 1 : -1;
    streak = started ? std::max(streak, 0) + 1 : std::min(streak, 0) - 1;
  }

  int meetings_with(const Contender& other) const {
    return static_cast<int>(std::ranges::count(opponents, other.number));
  }

  /// The Dutch system's colour preference: 3 is absolute, 2 strong and 1 mild. Negative is a wish not to
  /// start.
  int wish_to_start() const {
    if (std::abs(balance) >= 2) return balance > 0 ? -3 : 3;
    if (std::abs(streak) >= 2) return streak > 0 ? -3 : 3;
    return balance != 0 ? -2 * balance : -streak;
  }
};

/// `higher` is the better ranked, who has their way between equal wishes. With no wishes it goes by `board`.
inline Board seat_pair(const Contender& higher, const Contender& lower, int board) {
  const auto claim = [](const Contender& each) { return std::pair(each.wish_to_start(), -each.balance); };
  const bool has_its_way = higher.wish_to_start() == 0 ? board % 2 == 0 : higher.wish_to_start() > 0;
  const bool higher_starts = claim(higher) == claim(lower) ? has_its_way : claim(higher) > claim(lower);
  return higher_starts ? Board{higher.number, lower.number} : Board{lower.number, higher.number};
}

/// At a table, whoever has started least sits first.
inline Board seat_table(std::vector<const Contender*> table) {
  std::ranges::stable_sort(table, {},
                           [](const Contender* each) { return std::pair(each->streak > 0, each->balance); });
  Board board(table.size());
  std::ranges::transform(table, board.begin(), &Contender::number);
  return board;
}

}  // namespace mancala::server::tournament
