#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>

#include "room/game_plan.hpp"
#include "room/offer.hpp"
#include "room/person.hpp"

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

/// The holders of two seats change places. Either may be free.
struct Swap {
  int seat = 0;
  int with = 0;
};

struct Rename {
  std::string name;
};

struct Play {
  std::string move;
  Seq seq = 0;
};

struct Resign {
  /// None for one's seat that is to move, or else one's first, with one's others of its team.
  std::optional<int> seat;
};

/// Makes an offer, or agrees to one.
struct Propose {
  OfferKind what = OfferKind::Draw;
  std::optional<Seq> seq;  ///< Of the state that it is about.
};

/// Turns an offer down, or takes one's own back.
struct Decline {
  OfferKind what = OfferKind::Draw;
};

/// Puts out of a timed game everyone who has long been away.
struct Claim {};

// The rest are for the host alone.

struct Configure {
  GameRequest request;
};

struct Shuffle {};

struct Free {
  int seat = 0;
};

/// Keeps a seat for one person, who gets it by coming in.
struct Reserve {
  int seat = 0;
  std::optional<PersonId> person;  ///< None to open it to all again.
};

struct SeatBot {
  int seat = 0;
  int level = 0;
};

struct Remove {
  PersonId person;
};

struct Mute {
  PersonId person;
  bool muted = true;
};

/// What is left out stays as it is.
struct ChangeSettings {
  std::optional<bool> is_public;
  std::optional<bool> spectators;
  std::optional<bool> spectator_chat;
  std::optional<bool> previews;
  std::optional<bool> locked;
};

struct HandOver {
  PersonId person;
};

using ForHost =
    std::variant<Configure, Shuffle, Free, Reserve, SeatBot, Remove, Mute, ChangeSettings, HandOver>;

}  // namespace command

/// All that a person can ask of a room.
using Command =
    std::variant<command::Enter, command::Sit, command::Stand, command::Swap, command::Rename, command::Play,
                 command::Resign, command::Propose, command::Decline, command::Claim, command::ForHost>;

}  // namespace mancala::server
