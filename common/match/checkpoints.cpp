#include "match/checkpoints.hpp"

#include <utility>

#include "core/work.hpp"

namespace mancala {

Checkpoints::Checkpoint::Checkpoint(Line reached, std::size_t moves, std::shared_ptr<const Checkpoint> before)
    : line(std::move(reached)), move_count(moves), earlier(std::move(before)) {}

// One by one, as a long chain that freed itself by recursion would overflow the stack.
Checkpoints::Checkpoint::~Checkpoint() {
  while (earlier.use_count() == 1) earlier = std::shared_ptr(earlier->earlier);
}

void Checkpoints::play(Line& line, Move move, std::size_t index, Events* events) {
  // A checkpoint takes as much memory as some twenty moves of the record.
  constexpr std::size_t most_moves_between = 256;
  constexpr std::uint64_t most_seeds_between = 65'536;

  const std::uint64_t sown_before = seeds_sown_by_thread;
  line.play(move, events);
  seeds_sown_since_ += seeds_sown_by_thread - sown_before;
  const std::size_t moves_since = index + 1 - (latest_ ? latest_->move_count : 0);
  if (moves_since < most_moves_between && seeds_sown_since_ < most_seeds_between) return;
  latest_ = std::make_shared<const Checkpoint>(line, index + 1, latest_);
  seeds_sown_since_ = 0;
}

const Checkpoints::Checkpoint* Checkpoints::back_to(std::size_t move_count) {
  while (latest_ && latest_->move_count > move_count) latest_ = std::shared_ptr(latest_->earlier);
  seeds_sown_since_ = 0;
  return latest_.get();
}

}  // namespace mancala
