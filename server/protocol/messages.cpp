#include "protocol/messages.hpp"

#include <fmt/format.h>

#include <iterator>
#include <nlohmann/json.hpp>

#include "record/json.hpp"

namespace mancala::server {
namespace {

using nlohmann::json;

json first_or_null(const std::vector<int>& seats) {
  return seats.empty() ? json() : json(seats.front());
}

json describe_seat(const Room& room, int seat, const Presence& presence) {
  const auto& person = room.seats()[seat];
  if (!person) return nullptr;

  const HostedGame& game = room.game();
  return {{"id", person->id},
          {"name", person->name},
          {"connected", static_cast<bool>(presence.connected[seat])},
          {"bot", nullptr},
          {"resigned", game.has_resigned(seat) && game.player(seat).id == person->id}};
}

}  // namespace

std::string welcome_message(std::string_view token, const PersonId& id, const std::vector<int>& seats) {
  const json message = {{"type", "welcome"}, {"protocol", protocol_version}, {"token", token},
                        {"id", id},          {"seat", first_or_null(seats)}, {"seats", seats}};
  return message.dump();
}

std::string seat_message(const std::vector<int>& seats) {
  return json{{"type", "seat"}, {"seat", first_or_null(seats)}, {"seats", seats}}.dump();
}

std::string room_message(std::string_view code, const Room& room, const Presence& presence) {
  const HostedGame& game = room.game();
  json seats = json::array();
  for (int seat = 0; seat < game.match().seats(); ++seat)
    seats.push_back(describe_seat(room, seat, presence));

  json message = {{"type", "room"},
                  {"room", code},
                  {"public", room.is_public()},
                  {"status", status_name(room.status())},
                  {"record", game.started() ? json(game.record_id()) : json()},
                  {"host", room.host()},
                  {"seats", std::move(seats)},
                  {"spectators", presence.spectators},
                  {"offers", json::array()}};
  message.update(describe_game(game.match()));
  return message.dump();
}

std::string state_message(const StateUpdate& update) {
  fmt::memory_buffer text;
  const auto out = std::back_inserter(text);
  fmt::format_to(out, R"({{"type":"state","seq":{},"state":{})", update.seq, update.state_json);
  if (update.last) fmt::format_to(out, R"(,"last":{})", last_move_json(*update.last));
  if (update.moves) fmt::format_to(out, R"(,"moves":{})", json(*update.moves).dump());
  text.push_back('}');
  return fmt::to_string(text);
}

std::string error_message(const Error& error) {
  return json{{"type", "error"}, {"code", error.code}, {"message", error.message}}.dump();
}

std::string pong_message() {
  return R"({"type":"pong"})";
}

json describe_game(const Match& match) {
  std::string board;
  match.append_board_json(board);
  json game = {{"game", match.record().game},
               {"options", options_to_json(match.record().options)},
               {"board", json::parse(board)}};
  if (const auto rules = match.generated_rules(); !rules.empty()) game["rules"] = rules;
  return game;
}

std::string last_move_json(const PublicMove& last) {
  // A move that the rules accepted has nothing in it to escape.
  const std::string& events = last.report.events_json;
  if (events.size() > max_events_bytes)
    return fmt::format(R"({{"seat":{},"move":"{}"}})", last.seat, last.move);
  return fmt::format(R"({{"seat":{},"move":"{}","events":{}}})", last.seat, last.move, events);
}

std::string_view status_name(Status status) {
  if (status == Status::Waiting) return "waiting";
  return status == Status::Playing ? "playing" : "over";
}

}  // namespace mancala::server
