#pragma once

#include <optional>
#include <string>

#include "db/connection.hpp"
#include "features/ratings/glicko2.hpp"
#include "journal/event.hpp"
#include "people/descriptions.hpp"

// Ratings in the store. What writes needs a transaction.
namespace mancala::server {

/// Above this a rating is provisional.
inline constexpr double settled_deviation = 110;

/// A row of `ratings`.
struct RatingRow {
  Rating rating;
  Score score;
  Time played_at;

  static constexpr std::string_view columns = "rating, deviation, volatility, wins, draws, losses, played_at";
  static RatingRow in(const db::Row& row);

  std::int64_t games() const { return score.wins + score.draws + score.losses; }
  /// Each whole day without a game is an idle period.
  Rating at(Time now) const;
};

void count_game(db::Connection& store, const RoomEvent& ended);
/// Takes back one of that person's games from all who played it, and returns whether there was one.
bool undo_a_game(db::Connection& store, const PersonId& person);
/// Takes some idle players off the leaderboards, and returns whether there may be more.
bool unrank_the_idle(db::Connection& store, Time now);

}  // namespace mancala::server
