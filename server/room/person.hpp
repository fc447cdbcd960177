#pragma once

#include <string>

namespace mancala::server {

/// A hash of someone's token. Anyone may see it, since it opens nothing.
using PersonId = std::string;

struct Person {
  PersonId id;
  std::string name;  ///< Empty for someone who gave none.
  int bot = 0;       ///< A bot's level, or zero.

  bool operator==(const Person&) const = default;
};

}  // namespace mancala::server
