#include "room/views.hpp"

#include <utility>

namespace mancala::server {

std::optional<ClockFaces> clock_faces(const RoomState& room, Uptime now) {
  auto clocks = room.game.clocks_at(now);
  if (!clocks) return std::nullopt;
  const std::optional<int> late = room.game.owes_first_move();
  return ClockFaces{std::move(clocks->left), room.game.running_clock(), clocks->from - now, late,
                    late ? std::max(*room.game.flag_falls_at() - now, Millis()) : Millis()};
}

StateUpdate state_update(const RoomState& room, Uptime now) {
  constexpr std::size_t usual_state_bytes = 256;
  StateUpdate update{.seq = room.seq};
  update.state_json.reserve(usual_state_bytes);
  room.game.match().append_state_json(update.state_json);
  update.clocks = clock_faces(room, now);
  update.abortable = room.status() == Status::Playing && !room.game.is_under_way() && !room.plan.fixture;
  return update;
}

StateUpdate snapshot(const RoomState& room, Uptime now) {
  StateUpdate update = state_update(room, now);
  update.moves = room.game.public_moves();
  return update;
}

}  // namespace mancala::server
