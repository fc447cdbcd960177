#include "search/kalah_solver.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <bit>
#include <limits>

#include "core/hash.hpp"

namespace mancala {
namespace {

constexpr std::size_t bucket_slots = 4;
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

std::uint64_t key_of(PackedKalah::Rows rows) {
  return mix_bits(mix_bits(rows.mine) + rows.theirs);
}

int columns_in(const Record& record) {
  return std::get<int>(record.options.at("columns"));
}

bool flag_in(const Record& record, const char* name) {
  return std::get<bool>(record.options.at(name));
}

int stored_lead(const Position& position, Seat seat) {
  return position[store_of(seat)] - position[store_of(opponent(seat))];
}

/// The mover's share, given that of whoever moves next.
int share_before(const PackedKalah::Played& played, int next_share) {
  return played.gain + (played.again ? next_share : played.seeds - next_share);
}

}  // namespace

struct KalahSolver::Child {
  PackedKalah::Played played;
  std::uint64_t key;
  int pit;
  int priority;
};

std::optional<Error> KalahSolver::objection(const Record& record) {
  if (record.game != "kalah") return Error{"bad_option", "This solver is for Kalah."};
  if (columns_in(record) <= PackedKalah::most_columns) return std::nullopt;
  return Error{"bad_option",
               fmt::format("The solver takes at most {} pits a side.", PackedKalah::most_columns)};
}

KalahSolver::KalahSolver(const Record& record, std::size_t memory_bytes)
    : kalah_(columns_in(record), flag_in(record, "empty-capture")),
      pie_(flag_in(record, "pie")),
      endgame_seeds_(
          most_endgame_seeds(2 * kalah_.columns(), std::min<std::size_t>(memory_bytes / 8, 10'000'000))),
      endgames_(choose(endgame_seeds_ + (2 * kalah_.columns()), 2 * kalah_.columns())),
      known_(std::bit_floor(memory_bytes / sizeof(Known))) {
  for (int pit = 0; pit < 2 * kalah_.columns(); ++pit) {
    for (int seeds = 0; seeds < rank_stride; ++seeds) {
      ranks_.push_back(seeds <= endgame_seeds_ ? static_cast<std::uint32_t>(choose(seeds + pit, pit + 1))
                                               : 0);
    }
  }
}

bool KalahSolver::is_for(const Record& record) const {
  return columns_in(record) == kalah_.columns() &&
         flag_in(record, "empty-capture") == kalah_.empty_capture() && flag_in(record, "pie") == pie_;
}

std::optional<KalahSolver::Solution> KalahSolver::solve(const Line& line, const Watcher& watcher) {
  if (line.position().seeds_on_board() > PackedKalah::most_seeds) return std::nullopt;
  watcher_ = &watcher;
  try {
    return solve_with_pie(line);
  } catch (const GaveUp&) {
    return std::nullopt;
  }
}

/// Until the second seat has had its chance to swap, moves go through the game's own rules.
KalahSolver::Solution KalahSolver::solve_with_pie(const Line& line) {
  const Position& position = line.position();
  if (!pie_ || position.have_moved.contains(1)) return solve_sowing(position);
  Solution best{.lead = std::numeric_limits<int>::min()};
  for (const Move move : line.game().legal_moves(position)) {
    Line next = line;
    next.play(move);
    const Position& after = next.position();
    const int sign = after.turn == position.turn ? 1 : -1;
    const int lead = after.over() ? stored_lead(after, position.turn) : sign * solve_with_pie(next).lead;
    if (lead > best.lead) best = {move, lead};
  }
  return best;
}

KalahSolver::Solution KalahSolver::solve_sowing(const Position& position) {
  const Rows rows = kalah_.pack(position);
  const int seeds = position.seeds_on_board();
  const auto lead_with = [&](int share) {
    return stored_lead(position, position.turn) + (2 * share) - seeds;
  };

  // Each pass asks one yes-or-no question, which prunes far more than asking for the value.
  int at_least = 0;
  int at_most = seeds;
  for (int need = std::max(seeds / 2, 1); at_least < at_most;
       need = std::clamp(need, at_least + 1, std::max(at_most, at_least + 1))) {
    progress_ = {lead_with(at_least), lead_with(at_most)};
    const int bound = bound_share(rows, seeds, need, key_of(rows));
    (bound >= need ? at_least : at_most) = bound;
  }

  progress_ = {lead_with(at_least), lead_with(at_least)};
  const Known* known = find(key_of(rows));
  for (int pit = known == nullptr ? 0 : static_cast<int>(known->best_pit);;
       pit = (pit + 1) % kalah_.columns()) {
    if (PackedKalah::seeds_at(rows.mine, pit) == 0) continue;
    const PackedKalah::Played played = kalah_.play(rows, seeds, pit);
    if (bound_after({played, key_of(played.rows)}, at_least) >= at_least) {
      return {Move(position.board->path(position.turn)[pit]), lead_with(at_least)};
    }
  }
}

int KalahSolver::bound_after(const Child& child, int need) {
  const PackedKalah::Played& played = child.played;
  if (played.gain >= need) return played.gain;
  if (played.gain + played.seeds < need) return played.gain + played.seeds;
  if (played.seeds <= endgame_seeds_) return share_before(played, endgame_share(played.rows, played.seeds));
  const int rest = need - played.gain;
  return share_before(played, bound_share(played.rows, played.seeds,
                                          played.again ? rest : played.seeds - rest + 1, child.key));
}

int KalahSolver::list_children(Rows rows, int seeds, int need,
                               FixedList<Child, PackedKalah::most_columns>& open) {
  int bound = 0;
  for (int pit = kalah_.columns() - 1; pit >= 0 && bound < need; --pit) {
    if (PackedKalah::seeds_at(rows.mine, pit) == 0) continue;
    Child child{.played = kalah_.play(rows, seeds, pit), .pit = pit};
    const PackedKalah::Played& played = child.played;
    if (played.gain >= need || played.gain + played.seeds < need || played.seeds <= endgame_seeds_) {
      bound = std::max(bound, bound_after(child, need));
      continue;
    }
    child.key = key_of(played.rows);
    __builtin_prefetch(&known_[child.key & (known_.size() - bucket_slots)]);
    child.priority = (8 * played.gain) + (played.again ? 20 + (8 * pit) : 0) + (2 * pit);
    open.push_back(child);
  }
  return bound;
}

int KalahSolver::bound_share(Rows rows, int seeds, int need, std::uint64_t key) {
  const Known* found = find(key);
  Known known = found == nullptr ? Known{.at_most = static_cast<std::uint8_t>(seeds)} : *found;
  if (static_cast<int>(known.at_least) >= need) return known.at_least;
  if (static_cast<int>(known.at_most) < need) return known.at_most;

  const std::uint64_t nodes_before = nodes_++;
  if (nodes_ % 1024 == 0 && !(*watcher_)({progress_.at_least, progress_.at_most, nodes_})) throw GaveUp();

  FixedList<Child, PackedKalah::most_columns> open;
  int bound = list_children(rows, seeds, need, open);
  for (Child& child : open) {
    if (bound >= need) break;
    if (known.at_least > 0 && child.pit == static_cast<int>(known.best_pit)) child.priority += 1000;
    // What is known of a child may settle the matter with no search at all.
    const Known* next = find(child.key);
    if (next == nullptr) continue;
    const int assured =
        share_before(child.played, static_cast<int>(child.played.again ? next->at_least : next->at_most));
    if (assured < need) continue;
    bound = assured;
    known.best_pit = child.pit;
  }
  for (Child* child = open.begin(); child != open.end() && bound < need; ++child) {
    std::iter_swap(child, std::ranges::max_element(child, open.end(), {}, &Child::priority));
    bound = std::max(bound, bound_after(*child, need));
    if (bound >= need) known.best_pit = child->pit;
  }

  if (bound >= need) {
    known.at_least = bound;
  } else {
    known.at_most = bound;
  }
  known.work = std::max<std::uint64_t>(known.work, std::bit_width(nodes_ - nodes_before));
  keep(key, known);
  return bound;
}

int KalahSolver::endgame_share(Rows rows, int seeds) {
  if (seeds == 0) return 0;
  std::size_t rank = 0;
  const std::uint32_t* ranks = ranks_.data();
  int so_far = 0;
  for (const PackedKalah::Row row : {rows.mine, rows.theirs}) {
    for (int pit = 0; pit < kalah_.columns(); ++pit, ranks += rank_stride) {
      so_far += PackedKalah::seeds_at(row, pit);
      rank += ranks[so_far];
    }
  }
  if (endgames_[rank] != 0) return endgames_[rank] - 1;

  int share = 0;
  for (int pit = 0; pit < kalah_.columns(); ++pit) {
    if (PackedKalah::seeds_at(rows.mine, pit) == 0) continue;
    const PackedKalah::Played played = kalah_.play(rows, seeds, pit);
    if (played.gain + played.seeds > share) {
      share = std::max(share, share_before(played, endgame_share(played.rows, played.seeds)));
    }
  }
  endgames_[rank] = static_cast<std::uint8_t>(share + 1);
  return share;
}

KalahSolver::Known* KalahSolver::find(std::uint64_t key) {
  Known* bucket = &known_[key & (known_.size() - bucket_slots)];
  for (Known* slot = bucket; slot != bucket + bucket_slots; ++slot) {
    if (slot->check == key >> 25 && slot->work != 0) return slot;
  }
  return nullptr;
}

void KalahSolver::keep(std::uint64_t key, Known known) {
  Known* slot = find(key);
  if (slot == nullptr) {
    Known* bucket = &known_[key & (known_.size() - bucket_slots)];
    slot = std::min_element(bucket, bucket + bucket_slots,
                            [](Known left, Known right) { return left.work < right.work; });
  }
  known.check = key >> 25;
  *slot = known;
}

}  // namespace mancala
