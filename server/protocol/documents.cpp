#include "protocol/documents.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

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

json player_names(const HostedGame& game) {
  json names = json::array();
  for (int seat = 0; seat < game.match().seats(); ++seat) names.push_back(game.player(seat).name);
  return names;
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
  const HostedGame& game = room.game();
  json record = record_to_json(game.match().record());
  record["moves"] = game.public_moves();
  record["id"] = game.started() ? json(game.record_id()) : json();
  record["players"] = game.started() ? player_names(game) : seated_names(room);
  record["resigned"] = resigned_seats(game);
  record["result"] = describe_result(game.match().result());
  return record.dump();
}

std::string position_document(const Match& match, const std::optional<PublicMove>& last) {
  json document = describe_game(match);
  std::string state;
  match.append_state_json(state);
  document["state"] = json::parse(state);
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
  const Record& record = room.game().match().record();
  const json listing = {{"room", code},
                        {"game", record.game},
                        {"options", options_to_json(record.options)},
                        {"status", status_name(room.status())},
                        {"seats", seated_names(room)}};
  return listing.dump();
}

std::string lobby_document(const std::vector<std::string>& listings, std::optional<std::int64_t> next) {
  return fmt::format(R"({{"rooms":[{}],"next":{}}})", fmt::join(listings, ","),
                     next ? fmt::format(R"("{}")", *next) : "null");
}

}  // namespace mancala::server
