#pragma once

#include <nlohmann/json.hpp>

#include "features/tournaments/tournament.hpp"

// The JSON in a tournament's rows. Every later release must be able to read it, so members are only ever
// added.

template <>
struct nlohmann::adl_serializer<mancala::server::Time> {
  static void to_json(json& stored, mancala::server::Time time) { stored = mancala::server::millis_of(time); }
  static void from_json(const json& stored, mancala::server::Time& time) {
    time = mancala::server::Time(mancala::server::Millis(stored.get<std::int64_t>()));
  }
};

namespace mancala::server::tournament {

// NOLINTBEGIN(readability-identifier-naming, misc-const-correctness): the library's macro names the
// variables.
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Entrant, rating, is_offline, is_admitted, back_after)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Verdict, how, at, winners, points, scores, absent)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Pairing, round, board, game, is_tie_break, players, room,
                                                record, extra_time, ruled)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Progress, phase, round, rounds, created_at, paused_at,
                                                next_round_at, ends_at, ended_at, seeds, is_drawn,
                                                draw_is_edited, draw, muted, again)
// NOLINTEND(readability-identifier-naming, misc-const-correctness)

}  // namespace mancala::server::tournament
