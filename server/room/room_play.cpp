// Moving, and the ways of leaving a game.

#include <fmt/format.h>

#include <algorithm>

#include "room/room.hpp"

namespace mancala::server {

Room::Refusal Room::decide(const command::Play& play, Step& step) {
  const auto held = held_seats(step.who, std::nullopt);
  if (!held) return held.error();
  if (auto refusal = unless_playing()) return refusal;
  if (auto refusal = unless_current(play.seq)) return refusal;
  const int turn = *game_.match().turn();
  if (std::ranges::count(*held, turn) == 0)
    return Error{"not_your_turn", fmt::format("It is seat {}'s turn.", turn)};
  if (game_.has_resigned(turn))
    return Error{"not_your_turn", "You are out of this game: a bot plays your seat."};

  return record_move({turn, play.move}, step);
}

Expected<MovePreview> Room::preview(const std::string& move, Seq seq) const {
  if (auto refusal = unless_playing()) return *refusal;
  if (auto refusal = unless_current(seq)) return *refusal;
  if (!admission_.settings.previews) return Error{"no_previews", "The host has turned previews off."};
  if (game_.last_move_is_secret()) return Error{"no_previews", "A preview would give away a secret move."};

  Match match = game_.match();
  PublicMove tried{.seat = *match.turn(), .move = move};
  if (auto error = match.play(move, tried.report)) return *std::move(error);
  const bool again = match.turn() == tried.seat;
  return MovePreview{seq, std::move(tried), again};
}

Room::Refusal Room::decide(const command::Resign& resign, Step& step) {
  if (status() == Status::Playing && hosts_only_bots(step.who)) {
    record(fact::Concluded{{}, "abort"}, step);
    return std::nullopt;
  }
  const auto held = playing_seats(step.who, resign.seat);
  if (!held) return held.error();

  const int turn = *game_.match().turn();
  record(game_.exit_of(std::ranges::count(*held, turn) > 0 ? turn : held->front(), Exit::Resigned), step);
  return std::nullopt;
}

Room::Refusal Room::decide(const command::Claim& /*claim*/, Step& step) {
  if (const auto held = playing_seats(step.who, std::nullopt); !held) return held.error();
  if (!game_.control())
    return Error{"bad_message", "An untimed game waits for its players, and cannot be claimed."};

  for (const int seat : game_.seats_still_playing()) {
    if (can_be_claimed(seat, step.context.attendance, step.context.now))
      record(game_.exit_of(seat, Exit::Abandoned), step);
  }
  if (!step.outcome.entries.empty()) return std::nullopt;
  return Error{"bad_message",
               fmt::format("Nobody has been away for {} seconds.", absence_before_claim.count() / 1000)};
}

bool Room::can_be_claimed(int seat, const Attendance& attendance, Uptime now) const {
  if (status() != Status::Playing || !game_.control() || game_.is_automatic(seat)) return false;
  const std::optional<Uptime> since = attendance.away_since(seats_[seat]->id);
  return since && now - *since >= absence_before_claim;
}

Expected<std::vector<int>> Room::playing_seats(const Person& who, std::optional<int> only) const {
  auto held = held_seats(who, only);
  if (!held) return held;
  if (auto refusal = unless_playing()) return *refusal;
  std::erase_if(*held, [&](int seat) { return game_.has_resigned(seat); });
  if (held->empty()) return Error{"not_playing", "You are already out of this game."};
  return held;
}

Room::Refusal Room::unless_playing() const {
  if (status() == Status::Waiting) return Error{"not_playing", "The game has not started."};
  if (status() == Status::Over) return Error{"not_playing", "The game is over."};
  return std::nullopt;
}

Room::Refusal Room::unless_current(Seq seq) const {
  if (seq == seq_) return std::nullopt;
  return Error{"stale_seq", fmt::format("That answers state {}, but the game is at {}.", seq, seq_)};
}

}  // namespace mancala::server
