#pragma once

#include "room/decision.hpp"

// A guest who has lost their token comes back as a new person, and those who know them give them their seat.
// One player's word is enough, since a holder who was only away has it back by returning.
namespace mancala::server {

Refusal check_may_ask_for_seat(const RoomState& room, const Attendance& attendance,
                               const Attendance::SeatRequest& request);
Refusal decide(Decision& decision, const command::GiveSeat& give);
/// For someone who comes in.
void take_seats_back(Decision& decision);

}  // namespace mancala::server
