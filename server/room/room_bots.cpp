// Seats that the server plays: when it moves for them, and what they agree to.

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>

#include "match/line.hpp"
#include "room/room.hpp"
#include "search/judge.hpp"

namespace mancala::server {
namespace {

constexpr int level_for_an_abandoned_seat = 3;
constexpr Millis longest_thought{1000};
constexpr int moves_to_save_time_for = 40;

}  // namespace

Room::Refusal Room::obey(const command::SeatBot& order, Step& step) {
  // No person's id has a dash in it, and no two entries have the same place in the journal.
  return seat_someone({fmt::format("bot-{}", journal_length_), "", order.level}, order.seat, step);
}

std::optional<BotTurn> Room::bot_turn(const Attendance& attendance, Uptime now) const {
  if (status() != Status::Playing) return std::nullopt;
  const int seat = *game_.match().turn();
  if (!game_.is_automatic(seat) || (game_.only_bots_play() && attendance.visits().empty()))
    return std::nullopt;

  Millis time = longest_thought;
  if (game_.running_clock()) {
    const Millis left = game_.clocks_at(now)->left[seat];
    time = std::min({time, (left / moves_to_save_time_for) + (game_.control()->increment / 4), left / 10});
  }
  // One turn can be dozens of moves, and its first has looked ahead to the others.
  if (game_.is_mid_turn()) time /= 4;
  const int level = game_.has_resigned(seat) ? level_for_an_abandoned_seat : game_.player(seat).bot;
  const Uptime free_until = game_.running_clock() ? game_.clocks_at(now)->from : next_bot_move_;
  return BotTurn{seq_, level, time, std::min(next_bot_move_, free_until)};
}

Outcome Room::play_bot_move(const BotMove& move, const Context& context) {
  const int seat = *game_.match().turn();
  bots_expecting_to_win_.erase(seat);
  if (move.expects_to_win) bots_expecting_to_win_.insert(seat);
  const Person bot = game_.player(seat);
  Step step{bot, context};
  if (const auto refusal = record_move({seat, move.move, true}, step))
    throw std::logic_error(refusal->message);
  return finish(step);
}

/// With nobody else to do it, such a host may stop a game and call for another.
bool Room::hosts_only_bots(const Person& who) const {
  if (who.id != admission_.host) return false;
  if (status() == Status::Playing) return game_.only_bots_play();
  return std::ranges::all_of(seats_, [](const auto& holder) { return holder && holder->bot > 0; });
}

std::vector<int> Room::bots_with_a_say(OfferKind kind) const {
  std::vector<int> bots;
  for (int seat = 0; seat < std::ssize(seats_); ++seat) {
    if (seats_[seat]->bot > 0 && (kind == OfferKind::Rematch || !game_.has_resigned(seat)))
      bots.push_back(seat);
  }
  return bots;
}

bool Room::bot_agrees(int seat, OfferKind kind) const {
  if (kind == OfferKind::Takeback || kind == OfferKind::Rematch) return true;
  const Line& line = line_of(game_.match());
  const bool is_ahead =
      bots_expecting_to_win_.contains(seat) || judge(line.game(), line.position(), seat) > 0;
  if (kind == OfferKind::Draw) return !is_ahead;

  Match counted = game_.match();
  counted.count_out();
  if (counted.result()->winners == std::vector{seat}) return true;
  constexpr int idle_moves_of_a_circling_game = 20;
  return !is_ahead && line.position().idle_moves >= idle_moves_of_a_circling_game;
}

}  // namespace mancala::server
