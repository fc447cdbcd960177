#pragma once

#include <array>
#include <cstdint>
#include <type_traits>

#include "core/position.hpp"

namespace mancala {

enum class Phase : std::uint16_t { Sowing, Racing, Closing };

/// What the mechanics remember between moves. They share one record, so that any of them can combine.
struct RecipeMemory {
  PitSet opened;
  std::array<std::int16_t, 2> debts{};
  std::int16_t laps = 0;  ///< Of a turn that waits at a head.
  std::int16_t head = nowhere;
  std::int16_t just_crossed = nowhere;
  Phase phase = Phase::Sowing;
  std::uint8_t secret = 0;                        ///< The first choice of a race, plus one.
  std::uint8_t bonus : 7 = 0;                     ///< Pits that the seat to move has yet to choose.
  std::uint8_t second : 1 = 0;                    ///< The seat to move has had its extra move.
  std::array<std::uint8_t, 2> mandarin_takers{};  ///< For west and east, the seat plus one.
};

static_assert(std::has_unique_object_representations_v<RecipeMemory>, "its bytes are hashed");

inline RecipeMemory& memory_of(Position& position) {
  return position.memory<RecipeMemory>();
}
inline const RecipeMemory& memory_of(const Position& position) {
  return position.memory<RecipeMemory>();
}

inline bool has_mandarin(const Position& position, Place place) {
  return position.board->is_end(place) && memory_of(position).mandarin_takers[place - west_end] == 0;
}

inline bool is_empty(const Position& position, Place place) {
  return position[place] == 0 && !has_mandarin(position, place);
}

}  // namespace mancala
