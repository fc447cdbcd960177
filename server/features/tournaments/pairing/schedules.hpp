#pragma once

#include <span>

#include "features/tournaments/pairing/contender.hpp"

// Systems whose pairings follow from the seeding. Each takes entrants' numbers, the top seed first.
namespace mancala::server::tournament {

int rounds_in_a_cycle(std::size_t players);
/// By Berger's tables, with rounds from 1. A second cycle has the starts swapped. Someone added to an odd
/// field takes the bye's place, and changes no other pairing.
std::vector<Board> pair_round_robin(std::span<const int> seeds, int round);

int rounds_in_a_knockout(std::size_t players);
/// In the bracket's order, so that the top two seeds can meet only in the final. The top seeds have any byes.
std::vector<Board> first_knockout_round(std::span<const int> seeds);

}  // namespace mancala::server::tournament
