#pragma once

#include <span>

// Mark Glickman's Glicko-2, as in "Example of the Glicko-2 system", with his τ of 0.5.
namespace mancala::server {

struct Rating {
  double value = 1500;
  double deviation = 350;
  double volatility = 0.06;
};

struct Encounter {
  Rating opponent;
  double score = 0;  ///< 1 for a win, and a half for a draw.
};

/// After one rating period, which must have a game.
Rating after_period(const Rating& rating, std::span<const Encounter> games);
/// After so many periods with none. The deviation never passes a newcomer's.
Rating after_idling(Rating rating, double periods);

}  // namespace mancala::server
