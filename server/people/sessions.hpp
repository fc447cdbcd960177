#pragma once

#include <string>
#include <string_view>

#include "db/connection.hpp"
#include "room/person.hpp"

// A token is the guest whose id is its hash, unless it has a session: then it is that account, or has ended.
// A session is filed under that hash, its key, and its row is kept for ever so that the token stays dead.
// What writes needs a transaction.
namespace mancala::server {

/// Where a session begins.
struct Device {
  std::string user_agent;
  std::string address;
};

Error signed_out();

/// False if that key has a session already. Past a hundred, the one that has been idle longest ends.
bool begin_session(db::Connection& store, const std::string& key, const PersonId& account,
                   const Device& device);
/// Returns whether it was a live session of theirs.
bool end_session(db::Connection& store, const PersonId& account, std::string_view key);
void end_other_sessions(db::Connection& store, const PersonId& account, std::string_view kept_key = {});
/// False if the guest has signed up, or ended already.
bool end_guest(db::Connection& store, const PersonId& guest);
/// Ends them all, and keeps nothing but their keys.
void forget_sessions(db::Connection& store, const PersonId& account);

/// Whether the account has lately signed in with that key, or from that address.
bool has_used_key(db::Connection& store, const PersonId& account, std::string_view key);
bool has_used_address(db::Connection& store, const PersonId& account, std::string_view address);

}  // namespace mancala::server
