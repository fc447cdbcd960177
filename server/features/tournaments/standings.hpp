#pragma once

#include "features/tournaments/tournament.hpp"

namespace mancala::server::tournament {

struct Standing {
  int number = 0;
  int rank = 0;  ///< Shared where nothing parts them.
  int points = 0;
  int games = 0;
  std::vector<double> tie_breaks;
};

/// Best first. It leaves out those who were never let in, or left without a pairing.
std::vector<Standing> standings_of(const Tournament& event);

/// Every entrant, by number.
std::vector<Contender> contenders_of(const Tournament& event);
/// By rating, and then by who entered first.
bool is_seeded_above(const Tournament& event, int one, int other);

/// Of a knockout's board, once its last game is decided. None if nobody came.
std::optional<int> who_advances(const Tournament& event, int round, int board);

inline double in_points(int parts) {
  return static_cast<double>(parts) / whole_point;
}

}  // namespace mancala::server::tournament
