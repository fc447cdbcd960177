#pragma once

#include <optional>
#include <string>
#include <vector>

#include "room/state.hpp"

// A room's game, as everyone may see it.
namespace mancala::server {

struct ClockFaces {
  std::vector<Millis> left;
  std::optional<int> running;
  Millis delay{};  ///< Before the running clock starts to count.
  std::optional<int> owes_first_move;
  Millis left_for_first_move{};
};

/// The game at one `seq`.
struct StateUpdate {
  Seq seq = 0;
  std::string state_json;
  std::optional<PublicMove> last;
  std::optional<std::vector<std::string>> moves;  ///< Absent when `last` is all that is new.
  std::optional<ClockFaces> clocks;
  bool abortable = false;  ///< Resigning now would call the game off.
};

/// None in an untimed game.
std::optional<ClockFaces> clock_faces(const RoomState& room, Uptime now);
/// The present state, without moves.
StateUpdate state_update(const RoomState& room, Uptime now);
/// The same with the whole game so far.
StateUpdate snapshot(const RoomState& room, Uptime now = {});

}  // namespace mancala::server
