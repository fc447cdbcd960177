#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include <optional>
#include "mancala/error.hpp"
#include "room/person.hpp"
#include "util/time.hpp"

namespace mancala::server {

/// What an operator has taken from someone, in every room.
struct Restraints {
  Time muted_until;
  bool name_is_hidden = false;

  std::optional<Error> check_may_speak() const {
    return muted_until > current_time() ? std::optional(Error{"muted", "An operator has muted you."})
                                        : std::nullopt;
  }
  /// A name can say as much as a line of chat.
  std::optional<Error> check_may_rename() const {
    return name_is_hidden ? Error{"muted", "An operator has hidden your name."} : check_may_speak();
  }
};

/// Who someone is, by their token. It is looked up before a room hears of them, so that no room waits for it.
struct Introduction {
  Person person;
  std::string token;            ///< For its holder's eyes alone: never store or log it.
  bool was_signed_out = false;  ///< The token that they sent has ended, and this is a new guest.
  Restraints restraints;
  std::vector<PersonId> blocked_by;
  std::uint64_t as_of = 0;  ///< How many changes to people the server had heard of before it looked.
};

}  // namespace mancala::server
