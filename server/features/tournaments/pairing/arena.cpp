#include "features/tournaments/pairing/arena.hpp"

#include <numeric>

namespace mancala::server::tournament {
namespace {

bool would_repeat(const Waiting& one, const Waiting& other) {
  const auto has_just_met = [](const Waiting& from, const Waiting& to) {
    return !from.accepts_a_repeat && !from.who->opponents.empty() &&
           from.who->opponents.back() == to.who->number;
  };
  return has_just_met(one, other) || has_just_met(other, one);
}

}  // namespace

std::vector<Board> pair_arena(std::span<const Waiting> queue, int seats, std::size_t most_boards) {
  const int count = static_cast<int>(queue.size());
  std::vector<int> by_wait(count);
  std::iota(by_wait.begin(), by_wait.end(), 0);
  std::ranges::stable_sort(by_wait, {}, [&](int place) { return queue[place].since; });

  std::vector<bool> is_seated(count);
  std::vector<Board> boards;
  for (const int first : by_wait) {
    if (is_seated[first] || boards.size() == most_boards) continue;
    std::vector<int> places = {first};
    for (int step = 2; step < 2 * count && std::ssize(places) < seats; ++step) {
      const int near = first + (step % 2 == 0 ? step / 2 : -(step / 2));
      if (near >= 0 && near < count && !is_seated[near] && !would_repeat(queue[first], queue[near]))
        places.push_back(near);
    }
    if (std::ssize(places) < seats) continue;
    std::ranges::sort(places);
    std::vector<const Contender*> table;
    for (const int place : places) {
      is_seated[place] = true;
      table.push_back(queue[place].who);
    }
    boards.push_back(seats == 2 ? seat_pair(*table[0], *table[1], static_cast<int>(boards.size()))
                                : seat_table(table));
  }
  return boards;
}

}  // namespace mancala::server::tournament
