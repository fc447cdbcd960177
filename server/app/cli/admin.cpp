// `admin`: what it takes to have a first operator, and to let one back in.

#include <fmt/format.h>

#include <memory>

#include "app/cli/commands.hpp"
#include "app/cli/logging.hpp"
#include "app/cli/stores.hpp"
#include "core/text.hpp"
#include "journal/store.hpp"
#include "people/accounts.hpp"
#include "people/sanctions.hpp"
#include "util/secrets.hpp"

namespace mancala::cli {
namespace {

using server::db::Connection;

struct AdminArguments {
  std::string name;
  std::string data = default_data_folder;
  std::string database;
};

/// It gives what to print, once it is stored.
using AdminAction = std::string (*)(Connection&, const std::string& name);

server::Account existing_account(Connection& store, const std::string& name) {
  if (auto account = server::account_named(store, name)) return *std::move(account);
  throw std::runtime_error(
      fmt::format("No account is named {}. Sign up on the site, or use `mancala admin add`.", quote(name)));
}

std::string set_operator(Connection& store, const std::string& name, bool is_operator) {
  const server::Account account = existing_account(store, name);
  store.execute("UPDATE accounts SET is_operator = $2 WHERE person = $1", account.id, is_operator);
  server::log_action(store, std::nullopt, is_operator ? "grant" : "revoke", account.id);
  return fmt::format("{} is {}.", account.username,
                     is_operator ? "an operator, and can open /admin" : "no longer an operator");
}

std::string with_recovery_code(std::string_view username, std::string_view code) {
  return fmt::format("{} sets a password at /account, as for a forgotten one, with the recovery code {}",
                     username, code);
}

std::string add_account(Connection& store, const std::string& typed) {
  const auto name = server::parse_username(typed);
  const server::PersonId id = server::identify("").id;
  const auto code = name ? server::create_account(store, id, *name, "") : name.error();
  if (!code) throw std::runtime_error(code.error().message);
  server::log_action(store, std::nullopt, "add_account", id);
  return with_recovery_code(name->shown, *code);
}

std::string issue_recovery(Connection& store, const std::string& name) {
  const server::Account account = existing_account(store, name);
  server::log_action(store, std::nullopt, "recovery_code", account.id);
  return with_recovery_code(account.username, server::renew_recovery_code(store, account.id));
}

std::string invite_one(Connection& store, const std::string& /*name*/) {
  server::log_action(store, std::nullopt, "invite", "", "1");
  return fmt::format(
      "One person can sign up, within {} days, at /account?invitation={}",
      server::usual_life_of_an_invitation.count(),
      server::add_invitation(store, 1, server::current_time() + server::usual_life_of_an_invitation));
}

}  // namespace

void add_admin(CLI::App& app) {
  CLI::App* admin = app.add_subcommand("admin", "Make operators and accounts, even while the server runs");
  admin->require_subcommand(1);
  const auto arguments = std::make_shared<AdminArguments>();
  const auto add = [&](const char* verb, const char* help, AdminAction action) {
    CLI::App* command = admin->add_subcommand(verb, help);
    if (action != invite_one) command->add_option("name", arguments->name, "A username")->required();
    add_store_flags(*command, arguments->data, arguments->database);
    command->callback([arguments, action] {
      log_nothing();
      std::string outcome;
      server::change_store(chosen_store(arguments->data, arguments->database),
                           [&](Connection& store) { outcome = action(store, arguments->name); });
      fmt::print("{}\n", outcome);
    });
  };
  add("grant", "Make an account an operator",
      [](Connection& store, const std::string& name) { return set_operator(store, name, true); });
  add("revoke", "Take that away",
      [](Connection& store, const std::string& name) { return set_operator(store, name, false); });
  add("add", "Make an account, and print the code that sets its password", add_account);
  add("recovery", "Print a new recovery code for an account", issue_recovery);
  add("invite", "Print an invitation to sign up", invite_one);
}

}  // namespace mancala::cli
