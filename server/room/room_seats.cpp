// Coming in, sitting and standing.

#include <fmt/format.h>

#include <algorithm>

#include "room/room.hpp"

namespace mancala::server {

Room::Refusal Room::decide(const command::Enter& enter, Step& step) {
  if (auto refusal = unless_admitted(step.who.id)) return refusal;
  if (!seats_of(step.who.id).empty()) {
    if (step.who.name.empty()) return std::nullopt;
    return decide(command::Rename{step.who.name}, step);
  }
  if (enter.wants_seat && (enter.seat || first_free_seat())) return seat_someone(step.who, enter.seat, step);
  return std::nullopt;
}

Room::Refusal Room::decide(const command::Sit& sit, Step& step) {
  return seat_someone(step.who, sit.seat, step);
}

Room::Refusal Room::seat_someone(const Person& person, std::optional<int> wanted, Step& step) {
  const std::optional<int> seat = wanted ? wanted : first_free_seat();
  if (!seat) return Error{"seat_taken", "Every seat is taken."};
  if (auto refusal = unless_seat_exists(*seat)) return refusal;
  if (seats_[*seat]) return Error{"seat_taken", fmt::format("Seat {} is taken.", *seat)};

  record(fact::Sat{*seat, person}, step);
  if (!first_free_seat()) start_game(1, step);
  return std::nullopt;
}

void Room::start_game(int most_games_on_a_layout, Step& step) {
  const bool redraw = plan_.layout_is_drawn && games_on_layout_ >= most_games_on_a_layout;
  record(fact::Started{step.context.new_record_id(),
                       redraw ? with_new_layout(plan_, step.context.random_seed()) : plan_.setup},
         step);
}

Room::Refusal Room::decide(const command::Stand& stand, Step& step) {
  const auto held = held_seats(step.who, stand.seat);
  if (!held) return held.error();
  if (status() == Status::Playing)
    return Error{"bad_message", "You cannot stand during a game. Resign first."};

  for (const int seat : *held) record(fact::Stood{seat}, step);
  return std::nullopt;
}

Room::Refusal Room::decide(const command::Rename& rename, Step& step) {
  const std::vector<int> held = seats_of(step.who.id);
  if (std::ranges::any_of(held, [&](int seat) { return seats_[seat]->name != rename.name; })) {
    record(fact::Renamed{{step.who.id, rename.name}}, step);
  }
  return std::nullopt;
}

std::vector<int> Room::seats_of(const PersonId& person) const {
  std::vector<int> held;
  for (int seat = 0; seat < std::ssize(seats_); ++seat) {
    if (seats_[seat] && seats_[seat]->id == person) held.push_back(seat);
  }
  return held;
}

std::optional<int> Room::first_free_seat() const {
  for (int seat = 0; seat < std::ssize(seats_); ++seat) {
    if (!seats_[seat]) return seat;
  }
  return std::nullopt;
}

Room::Refusal Room::unless_seat_exists(int seat) const {
  if (seat >= 0 && seat < std::ssize(seats_)) return std::nullopt;
  return Error{"bad_message",
               fmt::format("There is no seat {}: this room has seats 0 to {}.", seat, seats_.size() - 1)};
}

Expected<std::vector<int>> Room::held_seats(const Person& who, std::optional<int> only) const {
  std::vector<int> held = seats_of(who.id);
  if (held.empty()) return Error{"not_seated", "You have no seat in this room."};
  if (!only) return held;
  if (std::ranges::count(held, *only) == 0)
    return Error{"not_seated", fmt::format("Seat {} is not yours.", *only)};
  return std::vector{*only};
}

}  // namespace mancala::server
