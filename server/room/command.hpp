#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>

namespace mancala::server {

/// Numbers the states of a room, through all of its games.
using Seq = std::uint64_t;

namespace command {

/// Someone comes in. Seats that they hold stay theirs, and they take no further one.
struct Enter {
  bool wants_seat = false;
  std::optional<int> seat;  ///< None for any free seat.
};

struct Sit {
  std::optional<int> seat;  ///< None for the first free seat.
};

struct Stand {
  std::optional<int> seat;  ///< None for all of one's seats.
};

struct Rename {
  std::string name;
};

struct Play {
  std::string move;
  Seq seq = 0;
};

struct Resign {
  std::optional<int> seat;  ///< None for one's seat that is to move, or else one's first.
};

}  // namespace command

/// All that a person can ask of a room.
using Command = std::variant<command::Enter, command::Sit, command::Stand, command::Rename, command::Play,
                             command::Resign>;

}  // namespace mancala::server
