#include "protocol/documents.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "protocol/messages.hpp"
#include "record/json.hpp"

namespace mancala::server {
namespace {

using nlohmann::json;

std::string_view reach_name(Reach reach) {
  if (reach == Reach::Local) return "local";
  return reach == Reach::Network ? "network" : "public";
}

json seated_names(const Room& room) {
  json names = json::array();
  for (const auto& person : room.seats()) names.push_back(person ? json(person->name) : json());
  return names;
}

json seated_bots(const Room& room) {
  json levels = json::array();
  for (const auto& person : room.seats()) levels.push_back(person ? bot_level(*person) : json());
  return levels;
}

json playing_bots(const HostedGame& game) {
  json levels = json::array();
  for (int seat = 0; seat < game.match().seats(); ++seat) levels.push_back(bot_level(game.player(seat)));
  return levels;
}

json resigned_seats(const HostedGame& game) {
  json seats = json::array();
  for (int seat = 0; seat < game.match().seats(); ++seat) {
    if (game.has_resigned(seat)) seats.push_back(seat);
  }
  return seats;
}

json describe_result(const std::optional<Result>& result) {
  if (!result) return nullptr;
  return {{"winners", result->winners}, {"scores", result->scores}, {"reason", result->reason}};
}

json describe_position(const Match& match) {
  json position = describe_game(match);
  std::string state;
  match.append_state_json(state);
  position["state"] = json::parse(state);
  return position;
}

json describe_listing(std::string_view code, const Room& room) {
  const Record& record = room.game().match().record();
  return {{"room", code},
          {"game", record.game},
          {"options", options_to_json(record.options)},
          {"clock", describe_clock(room.game().control())},
          {"status", status_name(room.status())},
          {"bots", seated_bots(room)},
          {"seats", seated_names(room)}};
}

}  // namespace

std::string server_document(const ServerInfo& server) {
  const json document = {{"version", server.version},
                         {"reach", reach_name(server.reach)},
                         {"invite_base", server.invite_base ? json(*server.invite_base) : json()}};
  return document.dump();
}

std::string new_room_document(std::string_view code, std::string_view token) {
  return json{{"room", code}, {"token", token}}.dump();
}

std::string error_document(const Error& error) {
  return json{{"error", {{"code", error.code}, {"message", error.message}}}}.dump();
}

std::string record_document(const Room& room) {
  const HostedGame& game = room.latest_game();
  json record = record_to_json(game.match().record());
  record["moves"] = game.public_moves();
  record["id"] = game.started() ? json(game.record_id()) : json();
  record["players"] = game.started() ? player_names(game) : seated_names(room);
  record["bots"] = game.started() ? playing_bots(game) : seated_bots(room);
  record["clock"] = describe_clock(game.control());
  record["resigned"] = resigned_seats(game);
  record["result"] = describe_result(game.match().result());
  return record.dump();
}

std::string position_document(const Match& match, const std::optional<PublicMove>& last) {
  json document = describe_position(match);
  if (last) document["last"] = json::parse(last_move_json(*last));
  return document.dump();
}

std::string trial_document(const TrialReport& report) {
  const json document = {{"games", report.games},
                         {"median_moves", report.median_moves},
                         {"wins", report.wins},
                         {"draws", report.draws},
                         {"warnings", report.warnings}};
  return document.dump();
}

std::string listing_document(std::string_view code, const Room& room) {
  return describe_listing(code, room).dump();
}

std::string live_row(std::string_view code, const Room& room, std::size_t spectators) {
  json row = describe_listing(code, room);
  row.update(describe_position(room.game().match()));
  row["spectators"] = spectators;
  return row.dump();
}

std::string my_games_document(const PersonId& me, const std::vector<std::pair<std::string, Room>>& rooms) {
  json games = json::array();
  for (const auto& [code, room] : rooms) {
    const std::vector<int> mine = room.seats_of(me);
    json row = describe_listing(code, room);
    row.update(describe_position(room.game().match()));
    row["your_seats"] = mine;
    row["your_turn"] =
        room.status() == Status::Playing && std::ranges::count(mine, *room.game().match().turn()) > 0;
    games.push_back(std::move(row));
  }
  std::stable_partition(games.begin(), games.end(),
                        [](const json& row) { return row["your_turn"].get<bool>(); });
  return json{{"games", games}}.dump();
}

std::string transfer_code_document(std::string_view code, std::chrono::seconds lifetime) {
  return json{{"code", code}, {"expires_in", lifetime.count()}}.dump();
}

std::string token_document(std::string_view token) {
  return json{{"token", token}}.dump();
}

std::string lobby_document(const std::vector<std::string>& listings, std::optional<std::int64_t> next) {
  return fmt::format(R"({{"rooms":[{}],"next":{}}})", fmt::join(listings, ","),
                     next ? fmt::format(R"("{}")", *next) : "null");
}

}  // namespace mancala::server
