// Times the pairing of Swiss rounds, with random results between them, and the passes over a long arena.
#include <fmt/format.h>

#include <array>
#include <chrono>
#include <random>

#include "features/tournaments/advance.hpp"
#include "features/tournaments/pairing/swiss.hpp"
#include "features/tournaments/standings.hpp"

namespace {

using namespace mancala::server;
using namespace mancala::server::tournament;

double milliseconds_for(const auto& work) {
  const auto began = std::chrono::steady_clock::now();
  work();
  return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - began).count();
}

void time_event(int players, int rounds) {
  std::mt19937 random(players);
  std::vector<Contender> all(players);
  for (int number = 0; number < players; ++number) all[number].number = number;
  fmt::print("A Swiss of {}, ms for each round:", players);
  for (int round = 1; round <= rounds; ++round) {
    std::vector<Contender> field = all;
    std::ranges::stable_sort(field, std::greater(), &Contender::points);
    std::vector<Board> boards;
    fmt::print(" {:.0f}", milliseconds_for([&] { boards = pair_swiss(field); }));
    for (const Board& board : boards) {
      const int halves = std::array{0, 0, 1, 2, 2}.at(random() % 5);
      for (const int seat : {0, 1}) {
        Contender& each = all[board[seat]];
        each.points += (seat == 0 ? halves : 2 - halves) * whole_point / 2;
        each.note_seat(seat == 0);
        each.opponents.push_back(board[1 - seat]);
      }
    }
  }
  fmt::print("\n");
}

void time_arena(int games) {
  constexpr int players = 2000;
  std::mt19937 random(games);
  Tournament event;
  event.settings.system = System::Arena;
  event.settings.tie_breaks = {TieBreak::Seeds};
  event.settings.real_boards = true;
  event.progress = {.phase = Phase::Playing, .round = 1, .ends_at = Time(Millis(2))};
  event.entrants.resize(players);
  for (int game = 0; game < games; ++game) {
    const int first = static_cast<int>(random() % players);
    event.pairings.push_back({.players = {first, (first + 1) % players},
                              .played = {How::Played, {}, {0}, {whole_point, 0}, {30, 18}}});
  }
  Edit edit(event, Time(Millis(1)));
  const double standings = milliseconds_for([&] { standings_of(event); });
  fmt::print("An arena of {} after {} games, ms: {:.1f} for the standings, {:.1f} to pair\n", players, games,
             standings, milliseconds_for([&] { advance(edit); }));
}

}  // namespace

int main() {
  for (const int players : {500, 1000}) time_event(players, 30);
  for (const int games : {20'000, 199'000}) time_arena(games);
}
