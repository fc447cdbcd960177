#include "search/kalah_solver.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <limits>

#include "core/hash.hpp"

namespace mancala {
namespace {

constexpr std::size_t bucket_slots = 4;
constexpr std::size_t most_endgames = 10'000'000;  // More take longer to work out than they save.
constexpr int settled = std::numeric_limits<int>::min();
constexpr int best_before = std::numeric_limits<int>::max();

std::uint64_t key_of(PackedKalah::Rows rows) {
  return mix_bits(mix_bits(rows.mine) + rows.theirs);
}

int columns_in(const Record& record) {
  return std::get<int>(record.options.at("columns"));
}

bool flag_in(const Record& record, const char* name) {
  return std::get<bool>(record.options.at(name));
}

/// The higher, the sooner a move is tried. Ties go to the later pit.
int promise_of(const PackedKalah::Played& played, int pit) {
  const int next_choice =
      PackedKalah::Occupied(played.rows.mine).size() - PackedKalah::Occupied(played.rows.theirs).size();
  const int promise =
      (8 * played.gain) + (2 * pit) + (played.again ? 20 + (8 * pit) + (3 * next_choice) : -3 * next_choice);
  return (promise * PackedKalah::most_columns) + pit;
}

}  // namespace

struct KalahSolver::Child {
  Played played;
  std::uint64_t key;  ///< Or its place among the endgames.
  int pit;
  int priority;
};

std::optional<Error> KalahSolver::check_solvable(const Record& record) {
  const auto game = find_game(record.game);
  if (record.recipe || !game || (*game)->solver != "kalah")
    return Error{"bad_option", "This solver is for Kalah."};
  if (columns_in(record) <= PackedKalah::most_columns) return std::nullopt;
  return Error{"bad_option",
               fmt::format("The solver takes at most {} pits a side.", PackedKalah::most_columns)};
}

KalahSolver::KalahSolver(const Record& record, std::size_t memory_bytes)
    : kalah_(columns_in(record), flag_in(record, "empty-capture")),
      pie_(flag_in(record, "pie")),
      endgames_(kalah_, std::min(memory_bytes / 8, most_endgames), [this] { ask_watcher(); }),
      known_(std::bit_floor(memory_bytes / sizeof(Known))) {}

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

void KalahSolver::ask_watcher() const {
  if (!(*watcher_)({progress_.at_least, progress_.at_most, nodes_})) throw GaveUp();
}

/// Until the second seat has had its chance to swap, moves go through the game's own rules.
KalahSolver::Solution KalahSolver::solve_with_pie(const Line& line) {
  const Position& position = line.position();
  if (!pie_ || position.have_moved.contains(1)) return solve_sowing(position);
  ask_watcher();
  Solution best{.lead = std::numeric_limits<int>::min()};
  for (const Move move : line.game().legal_moves(position)) {
    Line next = line;
    next.play(move);
    const Position& after = next.position();
    const int sign = after.turn == position.turn ? 1 : -1;
    const int lead = after.over() ? after.stored_lead(position.turn) : sign * solve_with_pie(next).lead;
    if (lead > best.lead) best = {move, lead};
  }
  return best;
}

KalahSolver::Solution KalahSolver::solve_sowing(const Position& position) {
  const Rows rows = kalah_.pack(position);
  const int seeds = position.seeds_on_board();
  const auto lead_with = [&](int share) { return position.stored_lead(position.turn) + (2 * share) - seeds; };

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
    const Played played = kalah_.play(rows, seeds, pit);
    if (bound_after(played, at_least, key_of(played.rows)) >= at_least) {
      return {Move(position.board->path(position.turn)[pit]), lead_with(at_least)};
    }
  }
}

inline int KalahSolver::bound_after(const Played& played, int need, std::uint64_t key) {
  if (played.gain >= need) return played.gain;
  if (played.gain + played.seeds < need) return played.gain + played.seeds;
  if (endgames_.covers(played.seeds)) return played.share_given(endgames_.share(played.rows, played.seeds));
  const int rest = need - played.gain;
  return played.share_given(
      bound_share(played.rows, played.seeds, played.again ? rest : played.seeds - rest + 1, key));
}

// Most of a search's time goes in waiting for memory, so all that the children need is asked for at once.
inline int KalahSolver::list_children(Rows rows, int seeds, int need, Children& open) {
  int bound = 0;
  for (const int pit : PackedKalah::Occupied(rows.mine)) {
    const Played played = kalah_.play(rows, seeds, pit);
    if (played.gain >= need) return played.gain;
    if (played.gain + played.seeds < need) {
      bound = std::max(bound, played.gain + played.seeds);
    } else if (endgames_.covers(played.seeds)) {
      open.push_back({played, endgames_.locate(played.rows), pit});
    } else {
      const std::uint64_t key = key_of(played.rows);
      __builtin_prefetch(&known_[key & (known_.size() - bucket_slots)]);
      open.push_back({played, key, pit, promise_of(played, pit)});
    }
  }
  return bound;
}

inline std::optional<int> KalahSolver::bound_without_search(const Child& child, int need) {
  const Played& played = child.played;
  if (endgames_.covers(played.seeds))
    return played.share_given(endgames_.share(played.rows, played.seeds, child.key));
  const Known* known = find(child.key);
  if (known == nullptr) return std::nullopt;
  const int one_end = played.share_given(static_cast<int>(known->at_least));
  const int other_end = played.share_given(static_cast<int>(known->at_most));
  const auto [least, most] = std::minmax(one_end, other_end);
  if (least >= need) return least;
  return most < need ? std::optional(most) : std::nullopt;
}

int KalahSolver::bound_share(Rows rows, int seeds, int need, std::uint64_t key) {
  Children open;
  int bound = list_children(rows, seeds, need, open);
  if (bound >= need) return bound;

  const Known* found = find(key);
  Known known = found == nullptr ? Known{.at_most = static_cast<std::uint8_t>(seeds)} : *found;
  if (static_cast<int>(known.at_least) >= need) return known.at_least;
  if (static_cast<int>(known.at_most) < need) return known.at_most;

  const std::uint64_t nodes_before = nodes_++;
  if (nodes_ % 1024 == 0) ask_watcher();

  const auto note = [&](Child& child, int bound_by_child) {
    child.priority = settled;
    bound = std::max(bound, bound_by_child);
    if (bound >= need) known.best_pit = child.pit;
  };
  for (Child* child = open.begin(); child != open.end() && bound < need; ++child) {
    if (known.at_least > 0 && child->pit == static_cast<int>(known.best_pit)) child->priority = best_before;
    if (const auto at_once = bound_without_search(*child, need)) note(*child, *at_once);
  }
  while (bound < need && !open.empty()) {
    Child& child = *std::ranges::max_element(open, {}, &Child::priority);
    if (child.priority == settled) break;
    note(child, bound_after(child.played, need, child.key));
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

inline KalahSolver::Known* KalahSolver::find(std::uint64_t key) {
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
