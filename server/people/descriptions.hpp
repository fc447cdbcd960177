#pragma once

#include <cmath>
#include <cstdint>
#include <string_view>

#include "core/json_writer.hpp"
#include "db/connection.hpp"
#include "room/person.hpp"

// What several features say of people. Each function writes members of an object that is open.
namespace mancala::server {

/// A store has only whole numbers, so it keeps ratings in these parts of a point.
inline constexpr double parts_of_a_point = 1e9;

inline double to_two_places(double points) {
  return std::round(points * 100) / 100;
}
inline double shown_rating(std::int64_t stored) {
  return to_two_places(static_cast<double>(stored) / parts_of_a_point);
}

struct Score {
  std::int64_t wins = 0;
  std::int64_t draws = 0;
  std::int64_t losses = 0;

  /// By two players' `Fortune`s. Partners, two losers and an abort count for nothing.
  void add(std::int64_t own, std::int64_t other);
};

/// `wins`, `draws` and `losses`.
void write_score(JsonWriter& json, const Score& score);
/// `before`, `after` and any `undone`, from three columns of `rated_results`.
void write_rating_change(JsonWriter& json, const db::Row& row, std::size_t first_column);
/// `id`, `name` and `username`, as they are now. A guest goes by `known_as`, or else by their latest name.
void write_named(JsonWriter& json, db::Connection& store, const PersonId& person,
                 std::string_view known_as = {});
/// A username, or a guest's latest name. It is for operators, so it may be one that is hidden.
std::string name_on_file(db::Connection& store, const PersonId& person);

}  // namespace mancala::server
