#pragma once

#include "features/paging.hpp"
#include "features/tournaments/repository.hpp"
#include "people/visitor.hpp"

namespace mancala::server::tournament {

inline constexpr std::size_t games_in_a_file = 2000;

struct PageWanted {
  std::size_t index = 0;
  std::optional<int> round;
  bool only_latest = false;
};

/// What lists say of an event: members of an object that is open.
void write_listing(JsonWriter& json, const Tournament& event);
std::string_view status_name(EntryStatus status);
/// Of an entrant or one of the staff.
Person person_in(db::Connection& store, const Tournament& event, const PersonId& id);
/// Whether it has a record worth keeping.
bool was_played_here(const Pairing& pairing);

std::string event_document(db::Connection& store, Loaded& loaded, const Visitor& reader,
                           const PageWanted& page);
std::string log_page(db::Connection& store, const Tournament& event, const Cursor& after);

}  // namespace mancala::server::tournament
