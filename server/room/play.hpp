#pragma once

#include <string>

#include "room/decision.hpp"

// Moving, and the ways of leaving a game.
namespace mancala::server {

/// How long a seat may be away, or put off its first move, before it can be claimed. None if it never can.
std::optional<Millis> wait_before_claim(const HostedGame& game);

Refusal decide(Decision& decision, const command::Play& play);
Refusal decide(Decision& decision, const command::Resign& resign);
Refusal decide(Decision& decision, const command::Claim& claim);

bool can_be_claimed(const RoomState& room, int seat, const Attendance& attendance, Uptime now);

/// How long a clock waits for its player to reconnect after an outage: nearly two of a page's longest pauses.
inline constexpr Millis wait_after_outage{15'000};

/// Gives a person's running clock that stretch of time, in which they could not move. It is journalled only
/// with what they do next. Returns whether there was such a clock.
bool hold_clock(RoomState& room, Uptime from, Uptime until);

/// What a move would do.
struct MovePreview {
  Seq seq = 0;
  PublicMove move;
  bool again = false;  ///< The same seat would move next.
};

/// For the seat to move, whoever asks.
Expected<MovePreview> preview_move(const RoomState& room, const std::string& move, Seq seq);

}  // namespace mancala::server
