#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "mancala/error.hpp"
#include "protocol/introduction.hpp"
#include "room/play.hpp"
#include "room/views.hpp"

// What the server says over a WebSocket. Each function gives one JSON object.
namespace mancala::server {

inline constexpr int protocol_version = 1;

inline constexpr std::size_t max_named_watchers = 20;

/// Who is in a room right now.
struct Presence {
  struct AtSeat {
    bool connected = false;
    bool claimable = false;

    bool operator==(const AtSeat&) const = default;
  };

  std::vector<AtSeat> seats;
  std::size_t spectators = 0;
  std::vector<Person> watchers;  ///< The first few of them.
  std::vector<Attendance::SeatRequest> seat_requests;

  bool operator==(const Presence&) const = default;
};

struct ChatLine {
  Person who;
  std::optional<int> seat;
  std::string text;
  Time at;
  bool to_team = false;
};

std::string welcome_message(const Introduction& who, const std::vector<int>& seats);
std::string seat_message(const std::vector<int>& seats);
std::string room_message(std::string_view code, const RoomState& room, const Presence& presence);
std::string state_message(const StateUpdate& update);
std::string preview_message(const MovePreview& preview);
/// `earlier` marks a line said before its reader joined.
std::string chat_message(const ChatLine& line, bool earlier);
std::string error_message(const Error& error);
std::string pong_message(const std::optional<ClockFaces>& clocks);

}  // namespace mancala::server
