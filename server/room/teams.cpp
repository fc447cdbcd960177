#include "room/teams.hpp"

#include "match/line.hpp"

namespace mancala::server {
namespace {

const Board& board_of(const Match& match) {
  return line_of(match).game().board();
}

std::vector<int> seats_by_alliance(const Match& match, int seat, bool allied) {
  std::vector<int> seats;
  for (int other = 0; other < match.seats(); ++other) {
    if (are_allies(match, seat, other) == allied) seats.push_back(other);
  }
  return seats;
}

}  // namespace

bool has_teams(const Match& match) {
  return board_of(match).has_teams();
}

bool are_allies(const Match& match, int one, int other) {
  return board_of(match).are_allies(one, other);
}

std::vector<int> team_of(const Match& match, int seat) {
  return seats_by_alliance(match, seat, true);
}

std::vector<int> opponents_of(const Match& match, int seat) {
  return seats_by_alliance(match, seat, false);
}

bool is_draw(const Match& match, const std::vector<int>& winners) {
  return board_of(match).is_draw(SeatSet::of(winners));
}

bool keeps_partners(const Match& match, const std::vector<int>& from) {
  for (int seat = 1; seat < match.seats(); ++seat) {
    if (are_allies(match, 0, seat) != are_allies(match, from.at(0), from.at(seat))) return false;
  }
  return true;
}

}  // namespace mancala::server
