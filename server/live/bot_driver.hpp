#pragma once

#include <functional>
#include <optional>
#include <variant>

#include "live/room_services.hpp"
#include "util/executor.hpp"
#include "util/lifetime.hpp"

namespace mancala::server {

/// Gets a room's bots their moves, one thought at a time, and in time.
class BotDriver {
 public:
  /// `on_thought` runs on the executor whenever a thought has come back.
  BotDriver(BotService& bots, const Executor& executor, std::function<void()> on_thought)
      : bots_(bots), executor_(executor), on_thought_(std::move(on_thought)) {}

  /// The move to play now, if there is one. Otherwise it sees to it that one is being chosen.
  std::optional<BotMove> take_move(const Match& match, const BotTurn& turn, Uptime now);
  /// When there will be one at the latest, unless a thought comes first.
  std::optional<Uptime> next_move_at(const BotTurn& turn) const;

 private:
  struct Idle {};
  struct Thinking {};

  /// Null unless it answers this turn: the game may have left a thought behind.
  const BotMove* chosen_for(const BotTurn& turn) const;

  BotService& bots_;
  Executor executor_;
  std::function<void()> on_thought_;
  std::variant<Idle, Thinking, BotMove> thought_;
  Lifetime lifetime_;
};

}  // namespace mancala::server
