#pragma once

#include <optional>
#include <vector>

#include "room/decision.hpp"

// What many commands ask first. Each gives the refusal, if there is one.
namespace mancala::server {

Refusal check_admitted(const RoomState& room, const PersonId& person);
Refusal check_not_blocked(const RoomState& room, const PersonId& person,
                          const std::vector<PersonId>& blocked_by);
Refusal check_may_chat(const RoomState& room, const PersonId& person);
Refusal check_has_team(const RoomState& room, const PersonId& person);
/// A name can say as much as a line of chat.
Refusal check_may_rename(const RoomState& room, const PersonId& person);
Refusal check_playing(const RoomState& room);
Refusal check_between_games(const RoomState& room);
Refusal check_current(const RoomState& room, Seq seq);
Refusal check_seat_exists(const RoomState& room, int seat);

/// The person's seats, or `only` if it is one of them.
Expected<std::vector<int>> held_seats(const RoomState& room, const PersonId& person,
                                      std::optional<int> only = {});
/// Those of them that are in a game, and have not left it.
Expected<std::vector<int>> playing_seats(const RoomState& room, const PersonId& person,
                                         std::optional<int> only = {});

}  // namespace mancala::server
