#pragma once

#include <cstdint>
#include <vector>

namespace mancala {

/// What a search has learnt of one position.
struct TTEntry {
  enum class Bound : std::uint8_t { None, AtLeast, AtMost, Exactly };

  int value;
  std::uint16_t best;  ///< Its place among the legal moves.
  std::uint8_t depth;
  Bound bound;
};

/// What one search has learnt of the positions that it met.
class Transpositions {
 public:
  /// Takes no time, so that a short search need not pay for a large table.
  void forget() { ++search_; }

  const TTEntry* find(std::uint64_t key) const {
    const Slot& slot = slots_[key % size];
    return slot.search == search_ && slot.check == check_of(key) ? &slot.entry : nullptr;
  }

  void keep(std::uint64_t key, TTEntry entry) {
    Slot& slot = slots_[key % size];
    const bool holds_another = slot.search == search_ && slot.check != check_of(key);
    if (holds_another && slot.entry.depth > entry.depth + 2) return;
    slot = {check_of(key), search_, entry};
  }

 private:
  static constexpr std::size_t size = std::size_t{1} << 18;

  struct Slot {
    std::uint32_t check;
    std::uint32_t search;
    TTEntry entry;
  };

  static std::uint32_t check_of(std::uint64_t key) { return static_cast<std::uint32_t>(key >> 32); }

  std::vector<Slot> slots_ = std::vector<Slot>(size);
  std::uint32_t search_ = 1;
};

}  // namespace mancala
