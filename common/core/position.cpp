#include "core/position.hpp"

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

int Position::seeds_in_traps(Seat seat) const {
  int total = 0;
  for (const Place pit : board->pits()) total += trap_owner(pit) == seat ? seeds[pit] : 0;
  return total;
}

std::uint64_t Position::repetition_key() const {
  constexpr std::uint64_t golden_ratio = 0x9e3779b97f4a7c15;
  std::uint64_t key = turn + 1;
  for (Place pit = 0; pit < board->pit_count(); ++pit) {
    key = (key * golden_ratio) + static_cast<std::uint64_t>((seeds[pit] * 8) + traps_[pit]);
    key ^= key >> 32;
  }
  return key;
}

}  // namespace mancala
