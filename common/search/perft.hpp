#pragma once

#include <cstdint>

#include "mancala/error.hpp"
#include "mancala/record.hpp"

namespace mancala {

inline constexpr int max_perft_depth = 1000;

/// The number of sequences of exactly `depth` moves that follow the record's.
Expected<std::uint64_t> perft(const Record& record, int depth);

}  // namespace mancala
