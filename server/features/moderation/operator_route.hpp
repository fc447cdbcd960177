#pragma once

#include <chrono>
#include <optional>

#include "features/feature.hpp"
#include "protocol/fields.hpp"

namespace mancala::server {

inline Route operator_route(std::string_view method, std::string_view pattern) {
  return {method, pattern, method == "GET" ? Quota::Positions : Quota::Changes, Caller::Operator};
}

/// So many hours from now.
inline std::optional<Time> read_end(Fields& fields, std::string_view key = "hours", int most = 87'600) {
  const auto hours = fields.within(key, 1, most);
  return hours ? std::optional(current_time() + std::chrono::hours(*hours)) : std::nullopt;
}

/// The key `id`, which must have the shape of a person's.
inline PersonId read_subject(Fields& fields) {
  PersonId id = read_person(fields);
  if (!is_fingerprint(id)) fields.complain("id", "must be a person's id");
  return id;
}

}  // namespace mancala::server
