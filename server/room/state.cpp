#include "room/state.hpp"

#include <algorithm>

namespace mancala::server {

RoomState::RoomState(const fact::Opened& opened)
    : plan(opened.plan),
      admission{.owner = opened.host, .host = opened.host, .settings = {.is_public = opened.is_public}},
      game(plan.setup, plan.clock),
      seats(game.match().seats()),
      series{std::vector<int>(seats.size())},
      standing{std::vector<int>(seats.size())} {}

Status RoomState::status() const {
  if (!game.started()) return Status::Waiting;
  return game.match().turn() ? Status::Playing : Status::Over;
}

std::vector<int> RoomState::seats_of(const PersonId& person) const {
  std::vector<int> held;
  for (int seat = 0; seat < std::ssize(seats); ++seat) {
    if (seats[seat] && seats[seat]->id == person) held.push_back(seat);
  }
  return held;
}

bool RoomState::has_free_seat() const {
  return std::ranges::any_of(seats, [](const auto& holder) { return !holder; });
}

std::optional<int> RoomState::seat_kept_for(const PersonId& person) const {
  for (const auto& [seat, kept_for] : reserved) {
    if (kept_for == person && !seats[seat]) return seat;
  }
  return std::nullopt;
}

std::optional<int> RoomState::seat_open_to(const PersonId& person) const {
  if (const auto kept = seat_kept_for(person)) return kept;
  for (int seat = 0; seat < std::ssize(seats); ++seat) {
    if (!seats[seat] && !reserved.contains(seat)) return seat;
  }
  return std::nullopt;
}

std::vector<int> RoomState::match_winners() const {
  return plan.sets ? standing.winners(*plan.sets, game.match()) : std::vector<int>();
}

}  // namespace mancala::server
