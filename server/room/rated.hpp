#pragma once

#include <optional>
#include <string_view>

#include "room/state.hpp"

// What makes a game fit to be rated. Each function gives the refusal, if there is one.
namespace mancala::server {

/// What is left out is as a form would begin, where that differs from a default that old records rely on.
GameRequest with_standard_options(GameRequest request);
/// A game has one rating, so only the number of seats and teams may differ from its usual rules.
std::optional<Error> check_standard(const GameRequest& request, const GamePlan& plan);
std::optional<Error> check_may_ask_for_rated(const Person& who);
/// Whether this person may join those who are seated, should the room be rated.
std::optional<Error> check_rated_seat(const RoomState& room, const Person& person);
/// Whether those who are seated could play a rated game.
std::optional<Error> check_rated_line_up(const RoomState& room);
/// `what` is such as "takebacks".
std::optional<Error> check_unrated(const RoomState& room, std::string_view what);

}  // namespace mancala::server
