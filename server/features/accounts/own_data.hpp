#pragma once

#include "features/feature.hpp"

// All that every feature keeps about one person, taken together.
namespace mancala::server {

/// `sessions`, those that are live.
void write_sessions(JsonWriter& json, db::Connection& store, const Visitor& me);
std::string own_data_document(db::Connection& store, const std::vector<Keeper>& keepers, const Visitor& me);

// These need a transaction. The person's rooms follow by an errand.
void delete_account(db::Connection& store, const std::vector<Keeper>& keepers, const PersonId& account);
std::optional<Error> merge_guest(db::Connection& store, const std::vector<Keeper>& keepers,
                                 const std::string& guests_token, const PersonId& account);

}  // namespace mancala::server
