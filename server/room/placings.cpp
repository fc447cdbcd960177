#include "room/placings.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <utility>

#include "room/teams.hpp"

namespace mancala::server {

std::vector<Placing> placings_of(const Result& result, const std::vector<int>& teams,
                                 const std::vector<int>& resigned) {
  const auto merit = [&](int seat) {
    if (std::ranges::count(resigned, seat) > 0) return std::pair(0, 0);
    return std::ranges::count(result.winners, seat) > 0 ? std::pair(2, 0)
                                                        : std::pair(1, result.scores.at(seat));
  };
  std::vector<Placing> placings;
  for (int seat = 0; seat < std::ssize(teams); ++seat) {
    Placing& placing = placings.emplace_back(Placing{teams[seat]});
    for (int other = 0; other < std::ssize(teams); ++other)
      placing.place += merit(other) > merit(seat) ? 1 : 0;
  }
  return placings;
}

double score_against(const Placing& own, const Placing& other) {
  if (own.place == other.place) return 0.5;
  return own.place < other.place ? 1 : 0;
}

std::vector<Placing> placings_in(const std::string& finished_record) {
  Record setup = *parse_record(finished_record);
  setup.moves.clear();
  const std::vector<int> teams = teams_of(*Match::from(setup));
  const auto record = nlohmann::json::parse(finished_record);
  return placings_of({record.at("result").at("winners"), record.at("result").at("scores")}, teams,
                     record.at("resigned"));
}

std::vector<int> teams_of(const Match& match) {
  std::vector<int> teams(match.seats());
  for (int seat = 0; seat < match.seats(); ++seat) teams[seat] = std::ranges::min(team_of(match, seat));
  return teams;
}

}  // namespace mancala::server
