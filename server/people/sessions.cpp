#include "people/sessions.hpp"

#include "core/text.hpp"
#include "people/accounts.hpp"
#include "util/secrets.hpp"

namespace mancala::server {
namespace {

constexpr int most_live_sessions = 100;
constexpr int most_remembered_sessions = 20;
constexpr std::size_t longest_user_agent = 300;

std::string network_of(const PersonId& account, std::string_view address) {
  return fingerprint(account + std::string(address));
}

}  // namespace

Error signed_out() {
  return {"signed_out", "This session has ended. Sign in again."};
}

bool begin_session(db::Connection& store, const std::string& key, const PersonId& account,
                   const Device& device) {
  const db::Rows begun =
      store.query(R"(
      INSERT INTO sessions (key, person, device, network, began_at, used_at) VALUES ($1, $2, $3, $4, $5, $5)
      ON CONFLICT DO NOTHING RETURNING 1)",
                  key, account, on_one_line(device.user_agent.substr(0, longest_user_agent)),
                  network_of(account, device.address), millis_of(current_time()));
  const auto beyond = [&](bool has_ended, int most) {
    return store.query(
        "SELECT key FROM sessions WHERE person = $1 AND has_ended = $2 ORDER BY used_at DESC LIMIT 1000 "
        "OFFSET $3",
        account, has_ended, most);
  };
  for (const db::Row& idle : beyond(false, most_live_sessions)) end_session(store, account, idle.text(0));
  for (const db::Row& old : beyond(true, most_remembered_sessions))
    store.execute("UPDATE sessions SET person = NULL, network = '', began_at = 0, used_at = 0 WHERE key = $1",
                  old.text(0));
  return !begun.empty();
}

bool end_session(db::Connection& store, const PersonId& account, std::string_view key) {
  announce_change(store, account);
  return !store
              .query(
                  "UPDATE sessions SET has_ended = 1, device = '' WHERE key = $2 AND person = $1 AND "
                  "has_ended = 0 RETURNING 1",
                  account, key)
              .empty();
}

void end_other_sessions(db::Connection& store, const PersonId& account, std::string_view kept_key) {
  announce_change(store, account);
  store.execute(
      "UPDATE sessions SET has_ended = 1, device = '' WHERE person = $1 AND has_ended = 0 AND key != $2",
      account, kept_key);
}

bool end_guest(db::Connection& store, const PersonId& guest) {
  announce_change(store, guest);
  return !store
              .query(
                  "INSERT INTO sessions (key, has_ended) VALUES ($1, 1) ON CONFLICT DO NOTHING RETURNING 1",
                  guest)
              .empty();
}

void forget_sessions(db::Connection& store, const PersonId& account) {
  announce_change(store, account);
  store.execute(R"(
      UPDATE sessions SET has_ended = 1, person = NULL, device = '', network = '', began_at = 0, used_at = 0
      WHERE person = $1)",
                account);
}

bool has_used_key(db::Connection& store, const PersonId& account, std::string_view key) {
  return !store.query("SELECT 1 FROM sessions WHERE key = $2 AND person = $1", account, key).empty();
}

bool has_used_address(db::Connection& store, const PersonId& account, std::string_view address) {
  return !store
              .query("SELECT 1 FROM sessions WHERE person = $1 AND network = $2 LIMIT 1", account,
                     network_of(account, address))
              .empty();
}

}  // namespace mancala::server
