#pragma once

#include <string>
#include <string_view>

namespace mancala::server {

/// A hash of someone's token. Anyone may see it, since it opens nothing.
using PersonId = std::string;

/// The id under which a feature commands a room. It may do whatever the host may, and a room that it hosts
/// never passes to anyone.
inline constexpr std::string_view the_server = "server";

struct Person {
  PersonId id;
  std::string name;  ///< Empty for someone who gave none.
  int bot = 0;       ///< A bot's level, or zero.

  bool operator==(const Person&) const = default;
};

}  // namespace mancala::server
