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
          {"connected", presence.seats[seat].connected || person->bot > 0},
          {"claimable", presence.seats[seat].claimable},
          {"bot", bot_level(*person)},
          {"resigned", game.has_resigned(seat) && game.player(seat).id == person->id}};
}

json describe_offers(const Offers& offers) {
  json list = json::array();
  for (const auto& [kind, offer] : offers) {
    list.push_back({{"what", offer_name(kind)}, {"seats", offer.seats}});
    if (kind == OfferKind::Takeback) list.back()["moves"] = offer.moves_kept;
  }
  return list;
}

json describe_declined(const std::optional<fact::Declined>& declined) {
  if (!declined) return nullptr;
  return {{"what", offer_name(declined->what)}, {"seat", *declined->seat}};
}

json describe_watchers(const Presence& presence) {
  json list = json::array();
  for (const Person& person : presence.watchers) list.push_back({{"id", person.id}, {"name", person.name}});
  return list;
}

void append_clocks(fmt::memory_buffer& text, const ClockFaces& clocks) {
  const auto out = std::back_inserter(text);
  for (std::size_t seat = 0; seat < clocks.left.size(); ++seat) {
    fmt::format_to(out, "{}{}", seat == 0 ? R"(,"clocks":[)" : ",", clocks.left[seat].count());
  }
  text.push_back(']');
  if (clocks.running)
    fmt::format_to(out, R"(,"running":{{"seat":{},"delay":{}}})", *clocks.running, clocks.delay.count());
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

  const Admission& admission = room.admission();
  const Series& series = room.series();
  json message = {{"type", "room"},
                  {"room", code},
                  {"clock", describe_clock(game.control())},
                  {"status", status_name(room.status())},
                  {"record", game.started() ? json(game.record_id()) : json()},
                  {"players", game.started() ? player_names(game) : json()},
                  {"series",
                   {{"games", series.games},
                    {"wins", series.wins},
                    {"draws", series.draws},
                    {"records", series.records}}},
                  {"given_moves", game.given_moves()},
                  {"host", admission.host},
                  {"public", admission.settings.is_public},
                  {"allows",
                   {{"spectators", admission.settings.spectators},
                    {"spectator_chat", admission.settings.spectator_chat},
                    {"previews", admission.settings.previews}}},
                  {"muted", admission.muted},
                  {"seats", std::move(seats)},
                  {"spectators", presence.spectators},
                  {"watchers", describe_watchers(presence)},
                  {"declined", describe_declined(room.declined())},
                  {"offers", describe_offers(room.offers())}};
  message.update(describe_game(game.match()));
  return message.dump();
}

std::string state_message(const StateUpdate& update) {
  fmt::memory_buffer text;
  const auto out = std::back_inserter(text);
  fmt::format_to(out, R"({{"type":"state","seq":{},"state":{})", update.seq, update.state_json);
  if (update.last) fmt::format_to(out, R"(,"last":{})", last_move_json(*update.last));
  if (update.clocks) append_clocks(text, *update.clocks);
  if (update.abortable) fmt::format_to(out, R"(,"abortable":true)");
  if (update.moves) fmt::format_to(out, R"(,"moves":{})", json(*update.moves).dump());
  text.push_back('}');
  return fmt::to_string(text);
}

std::string preview_message(const MovePreview& preview) {
  const std::string move = last_move_json(preview.move);
  return fmt::format(R"({{"type":"preview","seq":{},"again":{},{})", preview.seq, preview.again,
                     std::string_view(move).substr(1));
}

std::string chat_message(const ChatLine& line, bool earlier) {
  const json message = {{"type", "chat"},        {"id", line.who.id},
                        {"name", line.who.name}, {"seat", line.seat ? json(*line.seat) : json()},
                        {"text", line.text},     {"at", line.at.time_since_epoch().count()},
                        {"earlier", earlier}};
  return message.dump();
}

std::string error_message(const Error& error) {
  return json{{"type", "error"}, {"code", error.code}, {"message", error.message}}.dump();
}

std::string pong_message(const std::optional<ClockFaces>& clocks) {
  fmt::memory_buffer text;
  if (clocks) append_clocks(text, *clocks);
  return fmt::format(R"({{"type":"pong"{}}})", fmt::to_string(text));
}

json describe_game(const Match& match) {
  std::string board;
  match.append_board_json(board);
  json game = {{"game", match.record().game},
               {"options", options_to_json(match.record().options)},
               {"board", json::parse(board)}};
  if (const auto rules = match.generated_rules(); !rules.empty()) game["rules"] = rules;
  if (const auto& start = match.record().start) game["start"] = start_to_json(*start);
  return game;
}

json describe_clock(const std::optional<TimeControl>& clock) {
  if (!clock) return nullptr;
  const auto seconds = [](Millis time) {
    return time.count() % 1000 == 0 ? json(time.count() / 1000)
                                    : json(static_cast<double>(time.count()) / 1000);
  };
  return {{"initial", seconds(clock->initial)}, {"increment", seconds(clock->increment)}};
}

json bot_level(const Person& person) {
  return person.bot > 0 ? json(person.bot) : json();
}

json player_names(const HostedGame& game) {
  json names = json::array();
  for (int seat = 0; seat < game.match().seats(); ++seat) names.push_back(game.player(seat).name);
  return names;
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
