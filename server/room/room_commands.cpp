#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>

#include "room/room.hpp"

namespace mancala::server {
namespace {

bool includes_seat(const std::vector<int>& seats, int seat) {
  return std::ranges::find(seats, seat) != seats.end();
}

}  // namespace

Room::Refusal Room::decide(const command::Enter& enter, Step& step) {
  if (!seats_of(step.who.id).empty()) {
    if (step.who.name.empty()) return std::nullopt;
    return decide(command::Rename{step.who.name}, step);
  }
  if (enter.wants_seat && (enter.seat || first_free_seat())) return decide(command::Sit{enter.seat}, step);
  return std::nullopt;
}

Room::Refusal Room::decide(const command::Sit& sit, Step& step) {
  const std::optional<int> seat = sit.seat ? sit.seat : first_free_seat();
  if (!seat) return Error{"seat_taken", "Every seat is taken."};
  if (*seat < 0 || *seat >= std::ssize(seats_)) {
    return Error{"bad_message",
                 fmt::format("There is no seat {}: this room has seats 0 to {}.", *seat, seats_.size() - 1)};
  }
  if (seats_[*seat]) return Error{"seat_taken", fmt::format("Seat {} is taken.", *seat)};

  record(fact::Sat{*seat, step.who}, step);
  if (!first_free_seat()) record(fact::Started{step.context.new_record_id(), setup_}, step);
  return std::nullopt;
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

Room::Refusal Room::decide(const command::Play& play, Step& step) {
  const auto held = held_seats(step.who, std::nullopt);
  if (!held) return held.error();
  if (auto refusal = unless_playing()) return refusal;
  if (play.seq != seq_) {
    return Error{"stale_seq",
                 fmt::format("That move answers state {}, but the game is at {}.", play.seq, seq_)};
  }
  const int turn = *game_.match().turn();
  if (!includes_seat(*held, turn)) return Error{"not_your_turn", fmt::format("It is seat {}'s turn.", turn)};

  return record_move({turn, play.move}, step);
}

Room::Refusal Room::decide(const command::Resign& resign, Step& step) {
  auto held = held_seats(step.who, resign.seat);
  if (!held) return held.error();
  if (auto refusal = unless_playing()) return refusal;
  std::erase_if(*held, [&](int seat) { return game_.has_resigned(seat); });
  if (held->empty()) return Error{"not_playing", "You have already resigned."};

  const int turn = *game_.match().turn();
  record(game_.resignation(includes_seat(*held, turn) ? turn : held->front()), step);
  return std::nullopt;
}

void Room::play_out_resigned_seats(Step& step) {
  const Match& match = game_.match();
  while (match.turn() && game_.has_resigned(*match.turn())) {
    // Any move will do. Varying the choice keeps a relay from running round the same pits.
    const std::vector<std::string> legal = match.legal_moves();
    const auto refusal = record_move({*match.turn(), legal[seq_ % legal.size()], true}, step);
    if (refusal) throw std::logic_error(refusal->message);
  }
}

std::optional<int> Room::first_free_seat() const {
  for (int seat = 0; seat < std::ssize(seats_); ++seat) {
    if (!seats_[seat]) return seat;
  }
  return std::nullopt;
}

Expected<std::vector<int>> Room::held_seats(const Person& who, std::optional<int> only) const {
  std::vector<int> held = seats_of(who.id);
  if (held.empty()) return Error{"not_seated", "You have no seat in this room."};
  if (!only) return held;
  if (!includes_seat(held, *only)) return Error{"not_seated", fmt::format("Seat {} is not yours.", *only)};
  return std::vector{*only};
}

Room::Refusal Room::unless_playing() const {
  if (status() == Status::Waiting) return Error{"not_playing", "The game has not started: a seat is free."};
  if (status() == Status::Over) return Error{"not_playing", "The game is over."};
  return std::nullopt;
}

}  // namespace mancala::server
