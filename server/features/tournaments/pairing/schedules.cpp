#include "features/tournaments/pairing/schedules.hpp"

#include <bit>

namespace mancala::server::tournament {

int rounds_in_a_cycle(std::size_t players) {
  return static_cast<int>(players + (players % 2)) - 1;
}

std::vector<Board> pair_round_robin(std::span<const int> seeds, int round) {
  // All but the last place stand in a ring. Its pivot plays the last, and the others pair off on either side.
  const int ring = rounds_in_a_cycle(seeds.size());
  const int step = (round - 1) % ring;
  const bool is_return = (round - 1) / ring % 2 == 1;
  const int pivot = step * ((ring + 1) / 2) % ring;
  std::vector<Board> boards;
  const auto add = [&](int first, int second) {
    boards.push_back({seeds[is_return ? second : first], seeds[is_return ? first : second]});
  };
  if (std::ssize(seeds) > ring) step % 2 == 0 ? add(pivot, ring) : add(ring, pivot);
  for (int reach = 1; reach <= ring / 2; ++reach) add((pivot + reach) % ring, (pivot + ring - reach) % ring);
  if (std::ssize(seeds) == ring) boards.push_back({seeds[pivot]});
  return boards;
}

int rounds_in_a_knockout(std::size_t players) {
  return std::countr_zero(std::bit_ceil(players));
}

std::vector<Board> first_knockout_round(std::span<const int> seeds) {
  std::vector<std::size_t> bracket = {0};
  while (bracket.size() < seeds.size()) {
    std::vector<std::size_t> wider;
    for (const std::size_t seed : bracket) wider.insert(wider.end(), {seed, (2 * bracket.size()) - 1 - seed});
    bracket = std::move(wider);
  }
  std::vector<Board> boards;
  for (std::size_t place = 0; place + 1 < bracket.size(); place += 2) {
    Board& board = boards.emplace_back(Board{seeds[bracket[place]]});
    if (bracket[place + 1] < seeds.size())
      board.insert(place % 4 == 0 ? board.end() : board.begin(), seeds[bracket[place + 1]]);
  }
  return boards;
}

}  // namespace mancala::server::tournament
