#pragma once

#include "features/tournaments/tournament.hpp"
#include "room/placings.hpp"

namespace mancala::server::tournament {

/// A seat's points are its share of wins against the other teams' seats: 1, a half or 0 between two, and from
/// 1 down to 0 by place at a table. The absent get none.
Verdict verdict_by_places(How how, Time at, const std::vector<Placing>& placings,
                          const std::vector<int>& absent = {});
/// The rest are level. With no winners, nobody scores.
Verdict verdict_by_winners(How how, Time at, const Settings& settings, int players,
                           const std::vector<int>& winners);
Verdict verdict_in_record(const std::string& finished_record, Time at);

/// For a board of so many. Only a full one has partners.
std::vector<Placing> level_placings(const Settings& settings, int players);

}  // namespace mancala::server::tournament
