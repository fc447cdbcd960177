#include "live/bot_driver.hpp"

#include <boost/asio/post.hpp>
#include <utility>

#include "core/random.hpp"
#include "util/secrets.hpp"

namespace mancala::server {

std::optional<BotMove> BotDriver::take_move(const Match& match, const BotTurn& turn, Uptime now) {
  const bool is_overdue = turn.move_by && now >= *turn.move_by;
  if (chosen_for(turn) != nullptr) {
    if (now < turn.not_before && !is_overdue) return std::nullopt;
    return std::get<BotMove>(std::exchange(thought_, Idle()));
  }
  // The machine is too busy to think, and other rooms share this thread.
  if (is_overdue) return BotMove{turn.seq, Random(random_seed()).pick(match.legal_moves())};
  if (std::holds_alternative<Thinking>(thought_)) return std::nullopt;

  thought_ = Thinking();
  const auto keep = lifetime_.guard([this](BotMove move) {
    thought_ = std::move(move);
    on_thought_();
  });
  bots_.think(match, turn, [executor = executor_, keep](BotMove move) {
    asio::post(executor, [keep = keep, move = std::move(move)]() mutable { keep(std::move(move)); });
  });
  return std::nullopt;
}

std::optional<Uptime> BotDriver::next_move_at(const BotTurn& turn) const {
  return chosen_for(turn) == nullptr ? turn.move_by : earlier(turn.not_before, turn.move_by);
}

const BotMove* BotDriver::chosen_for(const BotTurn& turn) const {
  const auto* move = std::get_if<BotMove>(&thought_);
  return move != nullptr && move->seq == turn.seq ? move : nullptr;
}

}  // namespace mancala::server
