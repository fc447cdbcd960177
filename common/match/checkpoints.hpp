#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>

#include "match/line.hpp"

namespace mancala {

/// Earlier lines of one game, so that going back replays only a few moves. Copies share them, and a
/// short game has none.
class Checkpoints {
 public:
  struct Checkpoint {
    Checkpoint(Line reached, std::size_t moves, std::shared_ptr<const Checkpoint> before);
    Checkpoint(const Checkpoint&) = delete;
    Checkpoint& operator=(const Checkpoint&) = delete;
    ~Checkpoint();

    Line line;
    std::size_t move_count;
    std::shared_ptr<const Checkpoint> earlier;
  };

  /// Plays the game's move of that index on the line, and keeps the result if one is due.
  void play(Line& line, Move move, std::size_t index, Events* events = nullptr);
  /// Forgets those after that many moves, and gives the latest that is left, if any. Play must go on from it.
  const Checkpoint* back_to(std::size_t move_count);

 private:
  std::shared_ptr<const Checkpoint> latest_;
  std::uint64_t seeds_sown_since_ = 0;
};

}  // namespace mancala
