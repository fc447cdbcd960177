#pragma once

#include <string>
#include <vector>

#include "features/paging.hpp"
#include "people/accounts.hpp"

namespace mancala::server {

/// `ratings`, by game.
void write_ratings_of(JsonWriter& json, db::Connection& store, const PersonId& person);

/// `asker` may be empty.
std::string profile_document(db::Connection& store, const Account& account, const PersonId& asker);
std::string graph_document(db::Connection& store, const PersonId& person, const std::string& ruleset);
std::string ratings_document(db::Connection& store, const std::string& ruleset,
                             const std::vector<PersonId>& people);
std::string changes_document(db::Connection& store, const std::string& record_id);
std::string leaderboard_page(db::Connection& store, const std::string& ruleset, const Cursor& after);
std::string leaderboards_document(db::Connection& store);

}  // namespace mancala::server
