#include "features/accounts/gate.hpp"

#include <utility>

#include "people/sanctions.hpp"
#include "people/sessions.hpp"
#include "protocol/fields.hpp"

namespace mancala::server {

struct Gate::SignUp {
  std::string username;
  std::string password;
  std::string invitation;
  bool is_program = false;
};

struct Gate::SignIn {
  std::string username;
  std::string password;
  std::string recovery;
  std::string earlier_token;
  Device device;
};

namespace {

constexpr int longest_typed_name = 200;

Error bad_login() {
  return {"bad_login", "The username, password or recovery code is wrong."};
}

Error wrong_password() {
  return {"wrong_password", "That is not your password."};
}

Error invitation_needed() {
  return {"invitation_needed", "Signing up here takes an invitation that is not used up or out of date."};
}

std::string signed_in_document(const std::string& token, const PersonId& id,
                               const std::string& recovery = {}) {
  return json_object([&](JsonWriter& json) {
    json.member("token", token);
    json.member("id", id);
    if (!recovery.empty()) json.member("recovery", recovery);
  });
}

/// False if its secrets have changed since it was read, while a hash was being worked out. It locks the row.
bool set_password(db::Connection& store, const Account& account, const std::string& hash) {
  return !store
              .query(
                  "UPDATE accounts SET password_hash = $4 WHERE person = $1 AND password_hash = $2 AND "
                  "recovery_hash = $3 RETURNING 1",
                  account.id, account.password_hash, account.recovery_hash, hash)
              .empty();
}

/// Gives the token.
Expected<std::string> open_session(db::Connection& store, const PersonId& account, const Device& device) {
  if (auto ban = check_not_banned(sentences_of(store, account))) return *std::move(ban);
  Identity fresh = identify("");
  begin_session(store, fresh.id, account, device);
  return std::move(fresh.token);
}

}  // namespace

void Gate::sign_up(const Call& call) {
  const auto asked = parse_fields<SignUp>(call.request.body, [](Fields& fields) {
    return SignUp{fields.require("username").text("username"), fields.require("password").text("password"),
                  fields.text("invitation"), fields.flag("program").value_or(false)};
  });
  if (!asked) return call.refuse(asked.error());
  const Registration registration = context_.directory.membership().registration;
  if (registration == Registration::Closed)
    return call.refuse({"registration_closed", "Accounts here are made by an operator."});
  if (registration == Registration::Invite && asked->invitation.empty())
    return call.refuse(invitation_needed());
  const auto name = parse_username(asked->username);
  if (!name) return call.refuse(name.error());
  if (const auto refusal = check_new_password(asked->password, name->shown)) return call.refuse(*refusal);

  const auto create = [asked = *asked, name = *name, registration, token = std::string(call.bearer_token()),
                       device = Device{call.request.user_agent, call.asker()}](
                          db::Connection& store, const std::string& hash) -> Expected<std::string> {
    Visitor me = look_up_visitor(store, {token, device.address});
    if (me.username && !me.ban) me = look_up_visitor(store, {"", device.address});
    if (me.ban) return *me.ban;
    if (registration == Registration::Invite && !use_invitation(store, asked.invitation))
      return invitation_needed();
    const auto recovery = create_account(store, me.person.id, name, hash);
    if (!recovery) return recovery.error();
    if (!begin_session(store, me.session, me.person.id, device)) return signed_out();
    asked.is_program ? mark_program(store, me.person.id, true) : announce_new_look(store, me.person.id);
    return signed_in_document(me.token, me.person.id, *recovery);
  };
  const Reply<std::string> reply = call.reply(HttpStatus::Created);
  passwords_.hash(call.asker(), asked->password,
                  on_success<std::string>(reply, [this, create, reply](const std::string& hash) {
                    context_.commit([create, hash](db::Connection& store) { return create(store, hash); },
                                    reply);
                  }));
}

void Gate::sign_in(const Call& call) {
  const auto parsed = parse_fields<SignIn>(call.request.body, [&](Fields& fields) {
    return SignIn{fields.require("username").short_text("username", longest_typed_name),
                  fields.require("password").text("password"),
                  fields.text("recovery"),
                  fields.text("device"),
                  {call.request.user_agent, call.asker()}};
  });
  if (!parsed) return call.refuse(parsed.error());
  const SignIn& asked = *parsed;
  const Reply<std::string> reply = call.reply(HttpStatus::Created);

  const auto find = [asked](db::Connection& store) {
    Claim claim{account_named(store, asked.username), {fold_name(asked.username), asked.device.address}};
    if (!claim.account) return claim;
    const PersonId& id = claim.attempt.account = claim.account->id;
    const std::string key = fingerprint(asked.earlier_token);
    if (has_used_key(store, id, key)) claim.attempt.known_device = key;
    claim.attempt.is_trusted = !asked.recovery.empty() || has_used_address(store, id, asked.device.address);
    return claim;
  };
  const auto admit = [this, device = asked.device, reply](const Account& account) {
    context_.commit(
        [account, device](db::Connection& store) -> Expected<std::string> {
          if (!set_password(store, account, account.password_hash)) return bad_login();
          const auto token = open_session(store, account.id, device);
          return token ? signed_in_document(*token, account.id) : token;
        },
        reply);
  };
  context_.readers.read<Claim>(
      find, on_success<Claim>(reply, [this, asked, admit, reply](const Claim& claim) {
        if (!asked.recovery.empty()) return recover(claim, asked, reply);
        check_password(claim, asked.password, bad_login(), on_success<Account>(reply, admit));
      }));
}

void Gate::recover(const Claim& claim, const SignIn& asked, const Reply<std::string>& reply) {
  const auto counted = guesses_.begin(claim.attempt, SteadyClock::now());
  if (!counted) return reply(counted.error());
  if (!claim.account || !is_recovery_code(*claim.account, asked.recovery)) return reply(bad_login());
  guesses_.forgive(*counted, SteadyClock::now());
  if (auto refusal = check_new_password(asked.password, claim.account->username))
    return reply(*std::move(refusal));

  const auto store_it = [this, account = *claim.account, device = asked.device,
                         reply](const std::string& hash) {
    context_.commit(
        [account, device, hash](db::Connection& store) -> Expected<std::string> {
          if (!set_password(store, account, hash)) return bad_login();
          end_other_sessions(store, account.id);
          const auto token = open_session(store, account.id, device);
          return token ? signed_in_document(*token, account.id, renew_recovery_code(store, account.id))
                       : token;
        },
        reply);
  };
  passwords_.hash(claim.attempt.address, asked.password, on_success<std::string>(reply, store_it));
}

void Gate::change_password(const Call& call) {
  using Change = std::pair<std::string, std::string>;
  const auto asked = parse_fields<Change>(call.request.body, [](Fields& fields) {
    return Change{fields.require("password").text("password"),
                  fields.require("new_password").text("new_password")};
  });
  if (!asked) return call.refuse(asked.error());
  if (const auto refusal = check_new_password(asked->second, call.me.username.value()))
    return call.refuse(*refusal);

  const Reply<std::string> reply = call.reply(HttpStatus::NoContent);
  const auto hash_and_store = [this, reply, password = asked->second, asker = call.asker(),
                               session = call.me.session](const Account& account) {
    passwords_.hash(asker, password,
                    on_success<std::string>(reply, [this, reply, account, session](const std::string& hash) {
                      context_.commit(
                          [account, session, hash](db::Connection& store) -> Expected<std::string> {
                            if (!set_password(store, account, hash)) return wrong_password();
                            end_other_sessions(store, account.id, session);
                            return no_content;
                          },
                          reply);
                    }));
  };
  confirm_caller(call, asked->first, on_success<Account>(reply, hash_and_store));
}

void Gate::with_password(const Call& call, HttpStatus success, const FeatureContext::Work& work) {
  const auto password = parse_fields<std::string>(
      call.request.body, [](Fields& fields) { return fields.require("password").text("password"); });
  if (!password) return call.refuse(password.error());
  const Reply<std::string> reply = call.reply(success);
  confirm_caller(call, *password, on_success<Account>(reply, [this, work, reply](const Account& account) {
                   context_.commit(
                       [account, work](db::Connection& store) {
                         return set_password(store, account, account.password_hash) ? work(store)
                                                                                    : wrong_password();
                       },
                       reply);
                 }));
}

void Gate::confirm_caller(const Call& call, const std::string& password, const Reply<Account>& reply) {
  const Attempt attempt{call.me.person.id, call.asker(), call.me.session};
  context_.readers.read<Claim>(
      [attempt](db::Connection& store) { return Claim{account_of(store, attempt.account), attempt}; },
      on_success<Claim>(reply, [this, password, reply](const Claim& claim) {
        check_password(claim, password, wrong_password(), reply);
      }));
}

// Usernames are public, so nothing is given away by answering sooner for one that does not exist.
void Gate::check_password(const Claim& claim, const std::string& password, Error if_wrong,
                          const Reply<Account>& reply) {
  const auto counted = guesses_.begin(claim.attempt, SteadyClock::now());
  if (!counted) return reply(counted.error());
  if (!claim.account) return reply(std::move(if_wrong));
  passwords_.verify(
      claim.attempt.address, password, claim.account->password_hash,
      [this, claim, counted, if_wrong = std::move(if_wrong), reply](const Expected<bool>& matches) {
        if (matches && !*matches) return reply(if_wrong);
        guesses_.forgive(*counted, SteadyClock::now());
        matches ? reply(*claim.account) : reply(matches.error());
      });
}

}  // namespace mancala::server
