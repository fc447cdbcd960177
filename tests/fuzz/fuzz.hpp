#pragma once

#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <string_view>

#include "protocol/documents.hpp"

namespace mancala::fuzz {

/// Each target defines this.
void try_input(std::string_view input);

inline void require(bool holds, const char* what) {
  if (holds) return;
  std::fprintf(stderr, "It is not true that %s.\n", what);
  std::abort();
}

/// Sending an error throws if its message is not UTF-8.
inline void check_refusal(const Error& error) {
  require(!error.message.empty() && !server::error_document(error).empty(), "a refusal says why");
}

}  // namespace mancala::fuzz

// NOLINTNEXTLINE(readability-identifier-naming): the name that libFuzzer looks for.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  mancala::fuzz::try_input({reinterpret_cast<const char*>(bytes), size});
  return 0;
}
