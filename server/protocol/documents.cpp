#include "protocol/documents.hpp"

#include <algorithm>
#include <ranges>
#include "protocol/descriptions.hpp"

namespace mancala::server {
namespace {

/// `at(seat)` gives a person, who is nobody for a free seat.
void write_accounts(JsonWriter& json, const RoomState& room, const auto& at) {
  const auto seats = room.game.seats();
  if (room.plan.is_rated) json.member("rated", true);
  if (std::ranges::all_of(seats, [&](int seat) { return at(seat).role == Role::Guest; })) return;
  json.key("usernames").array(seats, [&](int seat) { json.value(username_of(at(seat))); });
  auto programs = seats | std::views::filter([&](int seat) { return at(seat).role == Role::Program; });
  if (!programs.empty()) json.key("programs").array(programs, [&](int seat) { json.value(seat); });
}

void write_seated(JsonWriter& json, std::string_view names_key, const RoomState& room) {
  write_accounts(json, room, [&](int seat) { return room.seats[seat].value_or(Person()); });
  json.key(names_key).array(
      room.seats, [&](const auto& person) { person ? json.value(person->name) : json.value(nullptr); });
  json.key("bots").array(room.seats,
                         [&](const auto& person) { json.value(person ? bot_level(*person) : std::nullopt); });
}

void write_people_and_result(JsonWriter& json, const RoomState& room) {
  const HostedGame& game = room.game;
  if (game.started()) {
    json.member("id", game.record_id());
    write_player_names(json, game);
    write_accounts(json, room, [&](int seat) { return game.player(seat); });
    json.key("bots").array(game.seats(), [&](int seat) { json.value(bot_level(game.player(seat))); });
  } else {
    json.member("id", nullptr);
    write_seated(json, "players", room);
  }

  const std::optional<Result> result = game.match().result();
  if (!result) return json.member("result", nullptr);
  json.key("result").object([&] {
    json.member("winners", result->winners);
    json.member("scores", result->scores);
    json.member("reason", result->reason);
    json.member("draw", game.match().drawn());
  });
}

void write_listing(JsonWriter& json, std::string_view code, const RoomState& room) {
  json.member("room", code);
  write_game_choice(json, room.game.match().record());
  write_time_control(json, room.game.control());
  if (room.plan.sets) json.member("sets", room.plan.sets);
  json.member("status", status_name(room.status()));
  write_seated(json, "seats", room);
}

}  // namespace

std::string error_document(const Error& error) {
  return json_object([&](JsonWriter& json) { json.key("error").object([&] { write_error(json, error); }); });
}

std::string record_document(const RoomState& room) {
  const HostedGame& game = room.game;
  Record record = game.match().record();
  record.moves = game.public_moves();
  return json_object([&](JsonWriter& json) {
    json.members_of(record_json(record));
    write_time_control(json, game.control());
    if (game.started_at()) json.member("started_at", millis_of(*game.started_at()));
    if (game.ended_at()) json.member("ended_at", millis_of(*game.ended_at()));
    if (game.given_moves() > 0) json.member("given_moves", game.given_moves());
    json.key("resigned").array(game.seats(), [&](int seat) {
      if (game.has_resigned(seat)) json.value(seat);
    });
    if (room.plan.fixture && room.status() == Status::Over) json.member("absent", game.absent_seats());
    write_people_and_result(json, room);
  });
}

std::string game_summary_document(const RoomState& room) {
  return json_object([&](JsonWriter& json) {
    write_game_choice(json, room.game.match().record());
    write_people_and_result(json, room);
  });
}

std::string listing_document(std::string_view code, const RoomState& room) {
  return json_object([&](JsonWriter& json) { write_listing(json, code, room); });
}

std::string description_document(std::string_view code, const RoomState& room) {
  return json_object([&](JsonWriter& json) {
    write_listing(json, code, room);
    write_board(json, room.game.match());
  });
}

}  // namespace mancala::server
