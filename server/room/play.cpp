#include "room/play.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "room/bot_seats.hpp"
#include "room/checks.hpp"

namespace mancala::server {

Refusal decide(Decision& decision, const command::Play& play) {
  const RoomState& room = decision.room();
  const auto held = held_seats(room, decision.who().id);
  if (!held) return held.error();
  if (auto refusal = check_playing(room)) return refusal;
  if (auto refusal = check_current(room, play.seq)) return refusal;
  const int turn = *room.game.match().turn();
  if (std::ranges::count(*held, turn) == 0)
    return Error{"not_your_turn", fmt::format("It is seat {}'s turn.", turn)};
  if (room.game.has_resigned(turn))
    return Error{"not_your_turn", "You are out of this game: a bot plays your seat."};

  return decision.record_move({turn, play.move}, decision.context().now);
}

Refusal decide(Decision& decision, const command::Resign& resign) {
  const RoomState& room = decision.room();
  if (room.status() == Status::Playing && hosts_only_bots(room, decision.who().id)) {
    decision.record(fact::Concluded{{}, "abort"});
    return std::nullopt;
  }
  const auto held = playing_seats(room, decision.who().id, resign.seat);
  if (!held) return held.error();

  const int turn = *room.game.match().turn();
  decision.record(
      room.game.exit_of(std::ranges::count(*held, turn) > 0 ? turn : held->front(), Exit::Resigned));
  return std::nullopt;
}

Refusal decide(Decision& decision, const command::Claim& /*claim*/) {
  const RoomState& room = decision.room();
  if (const auto held = playing_seats(room, decision.who().id); !held) return held.error();
  if (!room.game.control())
    return Error{"bad_message", "An untimed game waits for its players, and cannot be claimed."};

  const Seq before = room.seq;
  for (const int seat : room.game.seats_still_playing()) {
    if (can_be_claimed(room, seat, decision.context().attendance, decision.context().now))
      decision.record(room.game.exit_of(seat, Exit::Abandoned));
  }
  if (room.seq != before) return std::nullopt;
  return Error{"bad_message",
               fmt::format("Nobody has been away for {} seconds.", absence_before_claim.count() / 1000)};
}

bool can_be_claimed(const RoomState& room, int seat, const Attendance& attendance, Uptime now) {
  if (room.status() != Status::Playing || !room.game.control() || room.game.is_automatic(seat)) return false;
  const std::optional<Uptime> since = attendance.away_since(room.seats[seat]->id);
  return since && now - *since >= absence_before_claim;
}

Expected<MovePreview> preview_move(const RoomState& room, const std::string& move, Seq seq) {
  if (auto refusal = check_playing(room)) return *refusal;
  if (auto refusal = check_current(room, seq)) return *refusal;
  if (!room.admission.settings.previews) return Error{"no_previews", "The host has turned previews off."};
  if (room.game.last_move_is_secret())
    return Error{"no_previews", "A preview would give away a secret move."};

  Match match = room.game.match();
  PublicMove tried{.seat = *match.turn(), .move = move};
  if (auto error = match.play(move, tried.report)) return *std::move(error);
  const bool again = match.turn() == tried.seat;
  return MovePreview{seq, std::move(tried), again};
}

}  // namespace mancala::server
