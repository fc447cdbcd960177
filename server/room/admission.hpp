#pragma once

#include <set>

#include "room/person.hpp"

namespace mancala::server {

/// What the host lets others do.
struct RoomSettings {
  bool is_public = false;
  bool spectators = true;
  bool spectator_chat = true;
  bool previews = true;

  bool operator==(const RoomSettings&) const = default;
};

struct Admission {
  PersonId host;
  RoomSettings settings;
  std::set<PersonId> removed;
  std::set<PersonId> muted;

  bool may_host(const PersonId& person) const { return person == host || person == the_server; }
};

}  // namespace mancala::server
