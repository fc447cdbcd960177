#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <string>

#include "core/json_writer.hpp"
#include "db/connection.hpp"
#include "net/route_table.hpp"

// Lists go downwards by a number, and among equal numbers by a second key.
namespace mancala::server {

inline constexpr std::size_t usual_page_size = 50;

/// A page has the rows below this.
struct Cursor {
  std::int64_t number = std::numeric_limits<std::int64_t>::max();
  std::string tie;

  /// For a second key that is a number too.
  std::int64_t numeric_tie() const;
};

/// From `?after=`.
Expected<Cursor> cursor_of(const Call& call);

/// `{NAME: [...], next}`. `rows` has one more than `size` if a page follows, and each begins with its two
/// keys.
std::string page_document(std::string_view name, db::Rows rows, std::size_t size,
                          const std::function<void(JsonWriter&, const db::Row&)>& write_row);

/// A query's value, which any store can take as text; empty if there is none.
Expected<std::string> text_in_query(const Call& call, std::string_view key);

}  // namespace mancala::server
