#include "features/identity/transfers.hpp"

#include "features/identity/sealing.hpp"
#include "protocol/fields.hpp"
#include "util/secrets.hpp"

namespace mancala::server {

std::string issue_transfer(db::Connection& store, std::string_view token, Time now) {
  std::string code = new_secret_code();
  store.execute("DELETE FROM transfers WHERE expires_at <= $1", millis_of(now));
  store.execute("INSERT INTO transfers VALUES ($1, $2, $3)", fingerprint(code), seal_token(token, code),
                millis_of(now + transfer_code_lifetime));
  return code;
}

std::optional<std::string> redeem_transfer(db::Connection& store, std::string_view code, Time now) {
  const auto taken =
      store.query("DELETE FROM transfers WHERE key = $1 AND expires_at > $2 RETURNING sealed_token",
                  fingerprint(code), millis_of(now));
  return taken.empty() ? std::nullopt : unseal_token(taken[0].text(0), code);
}

Expected<std::string> parse_transfer_code(std::string_view body) {
  return parse_fields<std::string>(body, [](Fields& fields) { return fields.require("code").text("code"); });
}

}  // namespace mancala::server
