#pragma once

#include <array>
#include <cstddef>
#include <map>
#include <optional>
#include <set>
#include <string_view>

namespace mancala::server {

enum class OfferKind { Draw, Takeback, Count, Rematch };

inline constexpr auto offer_names = std::to_array<std::string_view>({"draw", "takeback", "count", "rematch"});

inline std::string_view offer_name(OfferKind kind) {
  return offer_names.at(static_cast<std::size_t>(kind));
}

inline std::optional<OfferKind> offer_named(std::string_view name) {
  for (std::size_t index = 0; index < offer_names.size(); ++index) {
    if (offer_names[index] == name) return static_cast<OfferKind>(index);
  }
  return std::nullopt;
}

struct Offer {
  std::set<int> seats;         ///< Those that agree so far.
  std::size_t moves_kept = 0;  ///< By a takeback. Its first asker settles this.

  bool operator==(const Offer&) const = default;
};

using Offers = std::map<OfferKind, Offer>;

}  // namespace mancala::server
