#pragma once

#include <vector>

#include "mancala/play.hpp"

namespace mancala::server {

/// The score of a match of sets. Aborted sets do not count.
struct Standing {
  std::vector<int> half_points;  ///< Of whoever now holds each seat. Partners have the same.
  int sets_played = 0;

  /// A win is a point, and a shared first place is a half.
  void add_set(const Match& finished);
  /// The seats that lead, once all of `sets` are played or nobody can catch up. Until then, none.
  std::vector<int> winners(int sets, const Match& game) const;
};

}  // namespace mancala::server
