#pragma once

#include <array>
#include <bit>
#include <cstdint>

namespace mancala {

using Seat = int;

/// Anywhere that seeds can lie. Pits come first, row by row; then stores, reserves and the hand.
using Place = int;

inline constexpr int max_seats = 6;
inline constexpr int max_pits = 88;  // Tshuba's largest board is 4 x 22.
inline constexpr Seat nobody = -1;
inline constexpr Place nowhere = -1;

/// The end squares of a board that has them. They are sown as pits are, and lie outside the grid.
inline constexpr Place west_end = max_pits - 2;
inline constexpr Place east_end = max_pits - 1;

constexpr Place store_of(Seat seat) {
  return max_pits + seat;
}

/// Seeds that a seat has yet to bring into play. Only two-seat games have them.
constexpr Place reserve_of(Seat seat) {
  return max_pits + max_seats + seat;
}

/// Seeds that the seat to move holds between two moves.
inline constexpr Place the_hand = reserve_of(2);
inline constexpr int place_count = the_hand + 1;

constexpr bool is_pit(Place place) {
  return place >= 0 && place < max_pits;
}

constexpr Seat opponent(Seat seat) {
  return 1 - seat;
}

/// A set of pits, in two machine words.
class PitSet {
 public:
  class Iterator {
   public:
    Iterator(std::uint64_t low, std::uint64_t high) : low_(low), high_(high) {}
    Place operator*() const { return low_ != 0 ? std::countr_zero(low_) : 64 + std::countr_zero(high_); }
    Iterator& operator++() {
      if (low_ != 0) {
        low_ &= low_ - 1;
      } else {
        high_ &= high_ - 1;
      }
      return *this;
    }
    bool operator==(const Iterator&) const = default;

   private:
    std::uint64_t low_;
    std::uint64_t high_;
  };

  PitSet() = default;
  /// A bit for each pit: the first 64, and the rest.
  PitSet(std::uint64_t low, std::uint64_t high) : words_{low, high} {}

  bool contains(Place place) const { return (words_[place >> 6] & bit(place)) != 0; }
  bool empty() const { return (words_[0] | words_[1]) == 0; }
  int size() const { return std::popcount(words_[0]) + std::popcount(words_[1]); }
  void insert(Place pit) { words_[pit >> 6] |= bit(pit); }
  void erase(Place pit) { words_[pit >> 6] &= ~bit(pit); }

  /// The pits that are in exactly one of the two.
  friend PitSet operator^(PitSet left, const PitSet& right) {
    left.words_[0] ^= right.words_[0];
    left.words_[1] ^= right.words_[1];
    return left;
  }

  friend PitSet operator&(PitSet left, const PitSet& right) {
    left.words_[0] &= right.words_[0];
    left.words_[1] &= right.words_[1];
    return left;
  }
  friend PitSet operator|(const PitSet& left, const PitSet& right) { return left ^ right.without(left); }
  PitSet without(const PitSet& others) const { return *this ^ (*this & others); }

  Iterator begin() const { return {words_[0], words_[1]}; }
  static Iterator end() { return {0, 0}; }

 private:
  static std::uint64_t bit(Place place) { return std::uint64_t{1} << (place & 63); }

  std::array<std::uint64_t, 2> words_{};
};

class SeatSet {
 public:
  static SeatSet only(Seat seat) {
    SeatSet seats;
    seats.insert(seat);
    return seats;
  }

  template <class Seats>
  static SeatSet of(const Seats& list) {
    SeatSet seats;
    for (const Seat seat : list) {
      if (seat >= 0 && seat < max_seats) seats.insert(seat);
    }
    return seats;
  }

  bool contains(Seat seat) const { return (bits_ >> seat & 1) != 0; }
  bool empty() const { return bits_ == 0; }
  int size() const { return std::popcount(bits_); }
  void insert(Seat seat) { bits_ |= 1U << seat; }
  SeatSet without(SeatSet others) const {
    SeatSet rest;
    rest.bits_ = bits_ & ~others.bits_;
    return rest;
  }

 private:
  std::uint8_t bits_ = 0;
};

}  // namespace mancala
