#include "features/identity/routes.hpp"

#include "core/json_writer.hpp"
#include "features/identity/transfers.hpp"

namespace mancala::server {
namespace {

Error no_such_code() {
  return {"no_such_code", "That code is mistyped, used or out of date."};
}

void issue_code(db::Pool& writer, const Call& call, const Identity& me) {
  const auto issue = [token = me.token](db::Connection& store) {
    return json_object([&](JsonWriter& json) {
      json.member("code", issue_transfer(store, token, current_time()));
      json.member("expires_in", transfer_code_lifetime.count());
    });
  };
  writer.write<std::string>(issue, call.reply());
}

void redeem_code(db::Pool& writer, const Call& call) {
  const auto typed = parse_transfer_code(call.request.body);
  if (!typed) return call.refuse(typed.error());
  const auto code = canonical_transfer_code(*typed);
  if (!code) return call.refuse(no_such_code());
  const auto redeem = [code](db::Connection& store) -> Expected<std::string> {
    const auto token = redeem_transfer(store, *code, current_time());
    if (!token) return no_such_code();
    return json_object([&](JsonWriter& json) { json.member("token", token); });
  };
  writer.write<std::string>(redeem, call.reply());
}

}  // namespace

void add_identity(const FeatureContext& context) {
  db::Pool& writer = context.writer;
  context.routes.add(
      {"POST", "/api/me/code", Quota::Positions},
      with_identity([&writer](const Call& call, const Identity& me) { issue_code(writer, call, me); }));
  context.routes.add(
      {.method = "POST", .pattern = "/api/me/redeem", .costs = Quota::Positions, .takes_a_code = true},
      [&writer](const Call& call) { redeem_code(writer, call); });
}

}  // namespace mancala::server
