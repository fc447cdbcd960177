#pragma once

#include <string>

#include "room/decision.hpp"

// Moving, and the ways of leaving a game.
namespace mancala::server {

/// Long enough for a phone to come back from a tunnel, or from the app that sent the invite.
inline constexpr Millis absence_before_claim{60'000};

Refusal decide(Decision& decision, const command::Play& play);
Refusal decide(Decision& decision, const command::Resign& resign);
Refusal decide(Decision& decision, const command::Claim& claim);

bool can_be_claimed(const RoomState& room, int seat, const Attendance& attendance, Uptime now);

/// What a move would do.
struct MovePreview {
  Seq seq = 0;
  PublicMove move;
  bool again = false;  ///< The same seat would move next.
};

/// For the seat to move, whoever asks.
Expected<MovePreview> preview_move(const RoomState& room, const std::string& move, Seq seq);

}  // namespace mancala::server
