#include "protocol/messages.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <iterator>
#include <nlohmann/json.hpp>

#include "record/json.hpp"

namespace mancala::server {
namespace {

using nlohmann::json;

json first_or_null(const std::vector<int>& seats) {
  return seats.empty() ? json() : json(seats.front());
}

std::string describe_seat(const Room& room, int seat, const Presence& presence) {
  const auto& person = room.seats()[seat];
  if (!person) return "null";

  const HostedGame& game = room.game();
  return fmt::format(R"({{"id":"{}","name":{},"connected":{},"claimable":{},"resigned":{},"bot":{}}})",
                     person->id, json(person->name).dump(), presence.seats[seat].connected || person->bot > 0,
                     presence.seats[seat].claimable,
                     game.has_resigned(seat) && game.player(seat).id == person->id,
                     person->bot > 0 ? std::to_string(person->bot) : "null");
}

json describe_setup(const Match& match) {
  json setup;
  setup["game"] = match.record().game;
  setup["options"] = options_to_json(match.record().options);
  if (const auto rules = match.generated_rules(); !rules.empty()) setup["rules"] = rules;
  if (const auto& start = match.record().start) setup["start"] = start_to_json(*start);
  return setup;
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

// Every join and every game sends a few of these, so most of it is written without a tree. Ids and codes
// are ours, and have nothing in them to escape.
std::string room_message(std::string_view code, const Room& room, const Presence& presence) {
  const HostedGame& game = room.game();
  const Admission& admission = room.admission();
  const RoomSettings& allows = admission.settings;
  const Series& series = room.series();
  std::vector<std::string> seats(room.seats().size());
  for (int seat = 0; seat < std::ssize(seats); ++seat) seats[seat] = describe_seat(room, seat, presence);

  std::string text = fmt::format(
      R"({{"type":"room","room":"{}","status":"{}","host":"{}","public":{},"given_moves":{},"spectators":{},)"
      R"("allows":{{"spectators":{},"spectator_chat":{},"previews":{}}},"seats":[{}],)"
      R"("series":{{"games":{},"wins":[{}],"draws":{},"records":[{}]}},"board":)",
      code, status_name(room.status()), admission.host, allows.is_public, game.given_moves(),
      presence.spectators, allows.spectators, allows.spectator_chat, allows.previews, fmt::join(seats, ","),
      series.games, fmt::join(series.wins, ","), series.draws,
      series.records.empty() ? "" : fmt::format(R"("{}")", fmt::join(series.records, R"(",")")));
  game.match().append_board_json(text);

  json rest = describe_setup(game.match());
  rest["clock"] = describe_clock(game.control());
  rest["record"] = game.started() ? json(game.record_id()) : json();
  rest["players"] = game.started() ? player_names(game) : json();
  rest["muted"] = admission.muted;
  rest["watchers"] = describe_watchers(presence);
  rest["declined"] = describe_declined(room.declined());
  rest["offers"] = describe_offers(room.offers());
  return text + rest.dump().replace(0, 1, ",");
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
  json game = describe_setup(match);
  game["board"] = json::parse(board);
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
