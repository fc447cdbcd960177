#pragma once

#include <string>

#include "features/paging.hpp"
#include "room/person.hpp"

// Lists of finished games, newest first. Each page costs the same however long the history is.
namespace mancala::server {

/// What is empty narrows nothing.
struct HistoryFilter {
  std::string ruleset;
  std::string opponent;  ///< An id or a username.
  bool only_unseen = false;
};

std::string history_page(db::Connection& store, const PersonId& person, const HistoryFilter& filter,
                         const Cursor& after);
/// Public and rated games, with nothing that leads to their rooms.
std::string profile_page(db::Connection& store, const PersonId& person, const Cursor& after);
std::string records_page(db::Connection& store, const PersonId& person, const Cursor& after);

}  // namespace mancala::server
