#pragma once

#include <fmt/core.h>

#include <cstddef>
#include <optional>
#include <string_view>

#include "mancala/error.hpp"

namespace mancala::server {

/// Refuses JSON whose arrays and objects nest deeper than that, before anything is built from it.
inline std::optional<Error> unless_shallow(std::string_view json, std::size_t most_levels) {
  std::size_t levels = 0;
  bool in_string = false;
  for (std::size_t index = 0; index < json.size(); ++index) {
    const char byte = json[index];
    if (byte == '"') in_string = !in_string;
    if (in_string) {
      index += byte == '\\' ? 1 : 0;
    } else if ((byte == ']' || byte == '}') && levels > 0) {
      --levels;
    } else if ((byte == '[' || byte == '{') && ++levels > most_levels) {
      return Error{"bad_message", fmt::format("The JSON is nested more than {} levels deep.", most_levels)};
    }
  }
  return std::nullopt;
}

}  // namespace mancala::server
