#include "search/kalah_endgames.hpp"

#include <algorithm>
#include <utility>

#include "core/fixed_list.hpp"

namespace mancala {
namespace {

constexpr int rank_stride = 64;

std::uint64_t choose(int from, int count) {
  if (count > from) return 0;
  std::uint64_t ways = 1;
  for (int step = 1; step <= count; ++step) ways = ways * (from - count + step) / step;
  return ways;
}

/// The most seeds whose every arrangement fits the table.
int most_endgame_seeds(int pits, std::size_t table_size) {
  int seeds = 0;
  while (seeds + 1 < rank_stride && choose(seeds + 1 + pits, pits) <= table_size) ++seeds;
  return seeds;
}

}  // namespace

KalahEndgames::KalahEndgames(const PackedKalah& kalah, std::size_t most_positions,
                             std::function<void()> interrupt)
    : kalah_(kalah),
      interrupt_(std::move(interrupt)),
      most_seeds_(most_endgame_seeds(2 * kalah.columns(), most_positions)),
      shares_(choose(most_seeds_ + (2 * kalah.columns()), 2 * kalah.columns())) {
  for (int pit = 0; pit < 2 * kalah.columns(); ++pit) {
    for (int seeds = 0; seeds < rank_stride; ++seeds) {
      ranks_.push_back(covers(seeds) ? static_cast<std::uint32_t>(choose(seeds + pit, pit + 1)) : 0);
    }
  }
}

std::size_t KalahEndgames::locate(Rows rows) {
  std::size_t place = 0;
  const std::uint32_t* ranks = ranks_.data();
  int so_far = 0;
  for (const PackedKalah::Row row : {rows.mine, rows.theirs}) {
    for (int pit = 0; pit < kalah_.columns(); ++pit, ranks += rank_stride) {
      so_far += PackedKalah::seeds_at(row, pit);
      place += ranks[so_far];
    }
  }
  __builtin_prefetch(&shares_[place]);
  return place;
}

int KalahEndgames::work_out(Rows rows, int seeds) {
  struct Next {
    PackedKalah::Played played;
    std::size_t place;
  };
  if (++worked_out_ % 2048 == 0) interrupt_();
  FixedList<Next, PackedKalah::most_columns> moves;
  for (const int pit : PackedKalah::Occupied(rows.mine)) {
    const PackedKalah::Played played = kalah_.play(rows, seeds, pit);
    moves.push_back({played, locate(played.rows)});
  }
  int best = 0;
  for (const auto& [played, place] : moves) {
    best = std::max(best, played.share_given(share(played.rows, played.seeds, place)));
  }
  return best;
}

}  // namespace mancala
