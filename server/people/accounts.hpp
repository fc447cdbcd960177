#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "db/connection.hpp"
#include "people/names.hpp"
#include "room/person.hpp"
#include "util/time.hpp"

// The rows of accounts. What writes needs a transaction, which must be undone if it gives an error.
namespace mancala::server {

struct Account {
  PersonId id;
  std::string username;
  std::string password_hash;  ///< Empty until the owner of an account that an operator made sets one.
  std::string recovery_hash;
  bool is_operator = false;
  bool is_program = false;
  bool name_is_hidden = false;
  Time joined_at;

  /// As others see them.
  Person person() const {
    return {id, name_is_hidden ? "" : username, 0, is_program ? Role::Program : Role::Account};
  }
};

Error no_such_person();

std::optional<Account> account_of(db::Connection& store, const PersonId& id);
/// In any case.
std::optional<Account> account_named(db::Connection& store, std::string_view typed);
/// For strangers, to whom a hidden name leads nowhere. Fails with `no_such_person`.
Expected<Account> public_account(db::Connection& store, std::string_view typed);

/// Gives its recovery code. Fails with `name_taken`.
Expected<std::string> create_account(db::Connection& store, const PersonId& id, const Username& name,
                                     std::string_view password_hash);
/// The old name stays taken.
std::optional<Error> rename_account(db::Connection& store, const PersonId& id, const Username& name);
void mark_program(db::Connection& store, const PersonId& id, bool is_program);
std::string renew_recovery_code(db::Connection& store, const PersonId& id);
bool is_recovery_code(const Account& account, std::string_view typed);

inline constexpr std::chrono::days usual_life_of_an_invitation{14};
/// Gives the code.
std::string add_invitation(db::Connection& store, int uses, Time expires_at);
/// Returns whether it was good for another account.
bool use_invitation(db::Connection& store, std::string_view typed);

/// Has every server look again at that person's open connections.
void announce_change(db::Connection& store, const PersonId& person);
/// The same, when others should now see the account differently, which its seats then show too.
void announce_new_look(db::Connection& store, const PersonId& account);

}  // namespace mancala::server
