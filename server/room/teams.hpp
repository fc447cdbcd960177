#pragma once

#include <vector>

#include "mancala/play.hpp"

// Who plays with whom. In a game without teams, each seat is a team of one.
namespace mancala::server {

bool has_teams(const Match& match);
bool are_allies(const Match& match, int one, int other);
/// The seat and its partners.
std::vector<int> team_of(const Match& match, int seat);
std::vector<int> opponents_of(const Match& match, int seat);
/// Whether these winners are of more than one team.
bool is_draw(const Match& match, const std::vector<int>& winners);
/// Whether everyone has the same partners once each seat is taken by the holder of its `from`.
bool keeps_partners(const Match& match, const std::vector<int>& from);

}  // namespace mancala::server
