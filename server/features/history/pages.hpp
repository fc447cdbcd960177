#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <string_view>

#include "db/connection.hpp"
#include "room/person.hpp"

namespace mancala::server {

/// A page has the games before this one. Two can end in the same millisecond.
struct HistoryCursor {
  std::int64_t ended_at = std::numeric_limits<std::int64_t>::max();
  std::int64_t game = 0;
};

std::optional<HistoryCursor> parse_history_cursor(std::string_view text);

/// `{games, next}`, newest first.
std::string history_page(db::Connection& store, const PersonId& person, HistoryCursor after);

}  // namespace mancala::server
