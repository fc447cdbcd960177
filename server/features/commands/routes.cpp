#include "features/commands/routes.hpp"

#include <utility>

#include "core/json_writer.hpp"
#include "net/address_meter.hpp"
#include "net/forwarding.hpp"

namespace mancala::server {
namespace {

void create_room(RoomRepository& repository, const Call& call) {
  const auto request = parse_new_room(call.request.body);
  if (!request) return call.refuse(request.error());

  const Identity host = identify(call.bearer_token());
  repository.create(
      *request, host.id,
      [reply = call.reply(HttpStatus::Created), token = host.token](const Expected<std::string>& code) {
        if (!code) return reply(code.error());
        reply(json_object([&](JsonWriter& json) {
          json.member("room", *code);
          json.member("token", token);
        }));
      });
}

void command_room(Rooms& rooms, const Call& call, const Identity& me) {
  auto asked = parse_command(call.request.body);
  if (!asked) return call.refuse(asked.error());
  const auto code = canonical_room_code(call.starred);
  if (!code) return call.refuse(no_such_room());
  rooms.submit(*code, {{me.id, std::move(asked->name)},
                       std::move(asked->command),
                       reply_with_receipt(call),
                       std::make_shared<AddressMeter>(call.limiter, call.client)});
}

}  // namespace

void add_commands(const FeatureContext& context) {
  context.routes.add(
      {"POST", "/api/rooms", Quota::Rooms},
      [&repository = context.journal.repository](const Call& call) { create_room(repository, call); });
  context.routes.add(
      {.method = "POST", .pattern = "/api/rooms/*/commands", .costs = Quota::Positions, .takes_a_code = true},
      with_identity(
          [&rooms = context.rooms](const Call& call, const Identity& me) { command_room(rooms, call, me); }));
}

}  // namespace mancala::server
