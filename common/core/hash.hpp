#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>

namespace mancala {

/// Spreads each bit over all of them. No two values give the same result.
constexpr std::uint64_t mix_bits(std::uint64_t bits) {
  constexpr std::uint64_t odd_and_irregular = 0xd6e8feb86659fd93;
  bits = (bits ^ bits >> 32) * odd_and_irregular;
  bits = (bits ^ bits >> 32) * odd_and_irregular;
  return bits ^ bits >> 32;
}

inline std::uint64_t word_at(const void* memory) {
  std::uint64_t word = 0;
  std::memcpy(&word, memory, sizeof(word));
  return word;
}

/// Reads whole words, so the memory must extend to the next multiple of eight bytes.
inline std::uint64_t hash_words(std::uint64_t hash, const void* memory, std::size_t bytes) {
  for (std::size_t offset = 0; offset < bytes; offset += sizeof(std::uint64_t)) {
    hash = mix_bits(hash + 1) ^ word_at(static_cast<const std::byte*>(memory) + offset);
  }
  return mix_bits(hash);
}

}  // namespace mancala
