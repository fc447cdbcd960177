#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "mancala/record.hpp"
#include "room/person.hpp"

namespace mancala::server {

using Time = std::chrono::sys_time<std::chrono::milliseconds>;

// A fact says what was decided, never what was asked. So a journal replays the same under a later
// release that would decide otherwise.
namespace fact {

struct Opened {
  Record setup;  ///< With its revision and every option.
  bool is_public = false;
  PersonId host;
};

struct Sat {
  int seat = 0;
  Person person;
};

struct Stood {
  int seat = 0;
};

struct Renamed {
  Person person;
};

/// Those who are seated begin a game.
struct Started {
  std::string record_id;
  Record setup;
};

struct Moved {
  int seat = 0;
  std::string move;
  bool automatic = false;  ///< The server chose it, for a seat that had withdrawn.
};

/// A seat gives up, and the game goes on.
struct Withdrew {
  int seat = 0;
};

/// The game ends off the board.
struct Concluded {
  std::vector<int> winners;
  std::string reason;
  std::optional<int> quitter;  ///< The seat that ended it by giving up.
};

}  // namespace fact

using Fact = std::variant<fact::Opened, fact::Sat, fact::Stood, fact::Renamed, fact::Started, fact::Moved,
                          fact::Withdrew, fact::Concluded>;

/// One line of a room's journal.
struct Entry {
  Time at;
  Fact fact;
};

/// The stored form, a JSON object. Every later release must be able to read it.
std::string encode_entry(const Entry& entry);

/// Throws if the text is no entry that this release knows.
Entry decode_entry(std::string_view text);

}  // namespace mancala::server
