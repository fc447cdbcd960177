#include "features/tournaments/pairing/swiss.hpp"

#include <numeric>

#include <cstdint>
#include <utility>
#include "features/tournaments/pairing/matching.hpp"

namespace mancala::server::tournament {
namespace {

/// Each has room for its sum over a thousand players and thirty rounds.
enum Criterion { Disorder = 0, Wishes = 22, Points = 34, AbsoluteWishes = 62, Repeats = 73, SecondBye = 89 };

Cost weigh(Criterion criterion, int amount) {
  return static_cast<Cost>(amount) << criterion;
}

class SwissCosts {
 public:
  explicit SwissCosts(std::span<const Contender> field) : field_(field) {
    for (const Contender& each : field) {
      const auto group = std::ranges::equal_range(field, each.points, std::greater(), &Contender::points);
      groups_.push_back(
          {static_cast<int>(group.begin() - field.begin()), static_cast<int>(group.end() - field.begin())});
    }
  }

  /// The one past the field is the bye.
  Cost operator()(int upper, int lower) const {
    const Contender& one = field_[upper];
    if (lower == std::ssize(field_))
      return weigh(SecondBye, one.byes) + gap(one, field_.back().points - whole_point) +
             weigh(Disorder, 2 * (lower - upper));
    const Contender& other = field_[lower];
    const int clash = one.wish_to_start() * other.wish_to_start();
    return weigh(Repeats, one.meetings_with(other)) + weigh(AbsoluteWishes, clash == 9 ? 1 : 0) +
           gap(one, other.points) + weigh(Wishes, std::clamp(clash, 0, 4) / 4 + (clash > 0 ? 1 : 0)) +
           weigh(Disorder, disorder(upper, lower));
  }

 private:
  struct Group {
    int first;
    int end;
  };

  static Cost gap(const Contender& one, int points) {
    const int halves = (one.points - points) / (whole_point / 2);
    return weigh(Points, halves * halves);
  }

  /// Between groups, the last of the upper floats down to the first of the lower.
  int disorder(int upper, int lower) const {
    const Group& group = groups_[upper];
    if (lower < group.end) return std::abs(lower - upper - ((group.end - group.first) / 2));
    return 2 * ((group.end - 1 - upper) + (lower - groups_[lower].first));
  }

  std::span<const Contender> field_;
  std::vector<Group> groups_;
};

using Table = std::vector<const Contender*>;

/// As many of each size as seats everyone, or else full tables, with the rest left over.
std::vector<int> table_sizes(int players, int seats, int fewest_seats) {
  const int tables = (players + seats - 1) / seats;
  if (players / tables < fewest_seats) return std::vector(players / seats, seats);
  std::vector<int> sizes(tables, players / tables);
  for (int table = 0; table < players % tables; ++table) ++sizes[table];
  return sizes;
}

std::int64_t strain_of(const Table& table) {
  // More than any difference in points that a swap between neighbouring tables makes.
  constexpr std::int64_t a_repeat = std::int64_t{1} << 32;
  std::int64_t strain = 0;
  for (auto one = table.begin(); one != table.end(); ++one) {
    for (auto other = one + 1; other != table.end(); ++other) {
      const std::int64_t gap = (*one)->points - (*other)->points;
      strain += (a_repeat * (*one)->meetings_with(**other)) + (gap * gap);
    }
  }
  return strain;
}

bool ease_by_a_swap(Table& upper, Table& lower) {
  const std::int64_t before = strain_of(upper) + strain_of(lower);
  for (auto& one : upper) {
    for (auto& other : lower) {
      std::swap(one, other);
      if (strain_of(upper) + strain_of(lower) < before) return true;
      std::swap(one, other);
    }
  }
  return false;
}

void ease(std::vector<Table>& tables) {
  constexpr std::size_t reach = 3;
  constexpr int most_passes = 12;
  bool has_changed = true;
  for (int pass = 0; pass < most_passes && std::exchange(has_changed, false); ++pass) {
    for (std::size_t upper = 0; upper < tables.size(); ++upper) {
      for (std::size_t lower = upper + 1; lower < std::min(tables.size(), upper + reach + 1); ++lower)
        has_changed |= ease_by_a_swap(tables[upper], tables[lower]);
    }
  }
}

}  // namespace

std::vector<Board> pair_swiss(std::span<const Contender> field) {
  const int count = static_cast<int>(field.size());
  if (count == 0) return {};
  const std::vector<int> partners = cheapest_matching(count + (count % 2), SwissCosts(field));
  std::vector<Board> boards;
  for (int place = 0; place < count; ++place) {
    if (partners[place] > place && partners[place] < count)
      boards.push_back(seat_pair(field[place], field[partners[place]], static_cast<int>(boards.size())));
  }
  if (count % 2 == 1) boards.push_back({field[partners[count]].number});
  return boards;
}

std::vector<Board> pair_swiss_tables(std::span<const Contender> field, int seats, int fewest_seats) {
  if (field.empty()) return {};
  const std::vector<int> sizes = table_sizes(static_cast<int>(field.size()), seats, fewest_seats);
  Table order;
  for (const Contender& each : field) order.push_back(&each);
  // The byes go to the lowest of those who have had fewest.
  const auto seated = order.begin() + std::reduce(sizes.begin(), sizes.end());
  std::ranges::stable_sort(order, std::greater(), &Contender::byes);
  std::sort(order.begin(), seated);

  std::vector<Table> tables;
  for (auto next = order.begin(); const int size : sizes) {
    tables.emplace_back(next, next + size);
    next += size;
  }
  ease(tables);
  std::vector<Board> boards(tables.size());
  std::ranges::transform(tables, boards.begin(), seat_table);
  for (auto rest = seated; rest != order.end(); ++rest) boards.push_back({(*rest)->number});
  return boards;
}

}  // namespace mancala::server::tournament
