#include "core/position.hpp"

#include <algorithm>

#include "core/hash.hpp"

namespace mancala {

std::string_view reason_key(Reason reason) {
  switch (reason) {
    case Reason::None: break;
    case Reason::EmptySide: return "empty-side";
    case Reason::NoMove: return "no-move";
    case Reason::Majority: return "majority";
    case Reason::Target: return "target";
    case Reason::GrandSlam: return "grand-slam";
    case Reason::Repetition: return "repetition";
    case Reason::FewSeeds: return "few-seeds";
    case Reason::NoSeeds: return "no-seeds";
    case Reason::Endless: return "endless";
    case Reason::Rid: return "rid";
    case Reason::FrontRow: return "front-row";
    case Reason::BothEnds: return "both-ends";
    case Reason::Solved: return "solved";
    case Reason::Stranded: return "stranded";
  }
  return "";
}

std::uint64_t Position::repetition_key() const {
  const auto pits = static_cast<std::size_t>(board->pit_count());
  const std::uint64_t key = hash_words(turn, seeds.data(), pits * sizeof(seeds[0]));
  return all_traps_.empty() ? key : hash_words(key, traps_.data(), pits);
}

std::uint64_t Position::search_key() const {
  constexpr int longest_opening = 20;  // No rule tells later moves apart.
  const std::array<std::int8_t, 8> counters = {static_cast<std::int8_t>(last_capturer),
                                               static_cast<std::int8_t>(round),
                                               static_cast<std::int8_t>(have_moved.size()),
                                               static_cast<std::int8_t>(std::min(moves, longest_opening))};
  std::uint64_t key = hash_words(repetition_key() + seeds[the_hand], counters.data(), sizeof(counters));
  key = hash_words(key, &seeds[max_pits], (the_hand - max_pits) * sizeof(seeds[0]));
  if (round > 1) key = hash_words(hash_words(key, &closed, sizeof(closed)), &ceded, sizeof(ceded));
  return hash_words(key, memory_.data(), sizeof(memory_));
}

}  // namespace mancala
