#include <iostream>
#include <mancala/play.hpp>

int main() try {
  const auto match = mancala::Match::from({.game = "kalah", .moves = {"c1"}});
  for (const std::string& move : match->legal_moves()) std::cout << move << ' ';
  std::cout << '\n';
} catch (const std::exception&) {
  return 1;
}
