#pragma once

#include <optional>

#include "room/decision.hpp"

// What the host may do, and who hosts next.
namespace mancala::server {

inline constexpr Millis absence_before_hosting_passes{30'000};

Refusal decide(Decision& decision, const command::ForHost& order);

struct Succession {
  PersonId heir;
  Uptime at;
};

/// None unless the host is away and a player who may stand in is here.
std::optional<Succession> next_host(const RoomState& room, const Attendance& attendance);

}  // namespace mancala::server
