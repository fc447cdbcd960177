#include "net/router.hpp"

#include <fmt/format.h>

#include <array>
#include <boost/algorithm/string/predicate.hpp>
#include <charconv>
#include <utility>

#include "core/text.hpp"
#include "host/metrics.hpp"
#include "host/secrets.hpp"
#include "mancala/catalogue.hpp"
#include "protocol/analysis.hpp"
#include "protocol/nesting.hpp"
#include "protocol/record_documents.hpp"

namespace mancala::server {
namespace {

constexpr std::string_view socket_pattern = "/ws/*";
constexpr std::string_view import_pattern = "/api/import";

HttpResponse not_found() {
  return error_response({"not_found", "There is nothing at this address."});
}

HttpResponse token_needed() {
  HttpResponse refusal = error_response(HttpStatus::Unauthorized,
                                        {"bad_message", "Send your token, as Authorization: Bearer TOKEN."});
  refusal.headers.emplace_back("WWW-Authenticate", "Bearer");
  return refusal;
}

Reply<std::string> with_document(Router::Respond respond) {
  return [respond = std::move(respond)](Expected<std::string> document) {
    respond(document ? json_response(HttpStatus::Ok, *std::move(document))
                     : error_response(document.error()));
  };
}

std::string_view bearer_token(std::string_view authorization) {
  constexpr std::string_view scheme = "Bearer ";
  return boost::algorithm::istarts_with(authorization, scheme) ? authorization.substr(scheme.size()) : "";
}

std::optional<std::int64_t> parse_cursor(std::string_view text) {
  std::int64_t cursor = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), cursor);
  if (error != std::errc() || end != text.data() + text.size()) return std::nullopt;
  return cursor;
}

}  // namespace

Router::Router(Host& host, Gatekeeper& gatekeeper, const ServerInfo& server)
    : host_(host),
      gatekeeper_(gatekeeper),
      assets_(client_files()),
      catalogue_(catalogue_json()),
      server_(server_document(server)) {}

void Router::route(const HttpRequest& request, const IpAddress& client, Respond respond) const {
  constexpr bool by_code = true;
  static constexpr auto routes = std::to_array<Route>({
      {"GET", "/", &Router::page},
      {"GET", "/r/*", &Router::page},
      {"GET", "/g/*", &Router::page},
      {"GET", "/watch", &Router::page},
      {"GET", "/design", &Router::page},
      {"GET", "/learn", &Router::page},
      {"GET", "/import", &Router::page},
      {"GET", "/assets/*", &Router::asset},
      {"GET", "/api/games", &Router::games},
      {"GET", "/api/server", &Router::server},
      {"GET", "/api/rooms", &Router::lobby, Allowance::Positions},
      {"POST", "/api/rooms", &Router::create_room, Allowance::Rooms},
      {"GET", "/api/rooms/*/record", &Router::room_record, Allowance::Positions, by_code},
      {"GET", "/api/records/*", &Router::record, Allowance::Positions, by_code},
      {"GET", "/api/live", &Router::live},
      {"GET", "/api/me/games", &Router::my_games, Allowance::Positions},
      {"POST", "/api/me/code", &Router::issue_code, Allowance::Positions},
      {"POST", "/api/me/redeem", &Router::redeem_code, Allowance::Positions, by_code},
      {"POST", "/api/replay", &Router::replay, Allowance::Positions},
      {"POST", import_pattern, &Router::import_games, Allowance::Analyses},
      {"POST", "/api/export", &Router::export_game, Allowance::Positions},
      {"POST", "/api/position", &Router::position, Allowance::Positions},
      {"POST", "/api/trial", &Router::trial, Allowance::Analyses},
      {"POST", "/api/hint", &Router::hint, Allowance::Analyses},
      {"POST", "/api/review", &Router::review, Allowance::Analyses, by_code},
      {"GET", "/healthz", &Router::health},
      {"GET", "/metrics", &Router::report_metrics},
      {"GET", socket_pattern, &Router::plain_socket},
  });

  const auto target = Target::parse(request.target);
  if (!target) return respond(error_response({"bad_message", "The address is not a well-formed path."}));

  const std::string_view method = request.method == "HEAD" ? "GET" : std::string_view(request.method);
  std::string allowed;
  for (const Route& candidate : routes) {
    auto starred = target->match(candidate.pattern);
    if (!starred) continue;
    if (candidate.method == method) {
      return follow(candidate, {request, *target, *std::move(starred), std::move(respond)}, client);
    }
    if (!allowed.empty()) allowed += ", ";
    allowed += candidate.method == "GET" ? "GET, HEAD" : candidate.method;
  }
  if (allowed.empty()) return respond(not_found());

  HttpResponse refusal = error_response(
      HttpStatus::MethodNotAllowed,
      {"bad_message", fmt::format("This address takes {}, not {}.", allowed, quote(request.method))});
  refusal.headers.emplace_back("Allow", allowed);
  respond(std::move(refusal));
}

void Router::follow(const Route& route, Call call, const IpAddress& client) const {
  auto refusal =
      route.takes_a_code ? gatekeeper_.unless_allowed(client, Allowance::WrongCodes) : std::nullopt;
  if (!refusal && route.costs) refusal = gatekeeper_.unless_allowed(client, *route.costs);
  if (!refusal && route.pattern != import_pattern)
    refusal = unless_shallow(call.request.body, host_.limits().json_depth);
  if (refusal) return call.respond(error_response(*refusal));

  if (route.costs) gatekeeper_.charge(client, *route.costs);
  if (route.takes_a_code) {
    call.respond = [&gatekeeper = gatekeeper_, client,
                    respond = std::move(call.respond)](HttpResponse response) {
      if (response.status == HttpStatus::NotFound) gatekeeper.charge(client, Allowance::WrongCodes);
      respond(std::move(response));
    };
  }
  (this->*route.handler)(call);
}

std::optional<std::string> Router::socket_room(std::string_view target) {
  const auto parsed = Target::parse(target);
  const auto typed = parsed ? parsed->match(socket_pattern) : std::nullopt;
  if (!typed) return std::nullopt;
  return canonical_room_code(*typed).value_or("");
}

bool Router::takes_a_file(std::string_view target) {
  const auto parsed = Target::parse(target);
  return parsed && parsed->match(import_pattern);
}

void Router::page(const Call& call) const {
  call.respond(assets_.serve("index.html", call.request).value());
}

void Router::asset(const Call& call) const {
  auto response = assets_.serve(call.starred, call.request);
  call.respond(response ? *std::move(response) : not_found());
}

void Router::games(const Call& call) const {
  call.respond(json_response(HttpStatus::Ok, catalogue_));
}

void Router::server(const Call& call) const {
  call.respond(json_response(HttpStatus::Ok, server_));
}

void Router::health(const Call& call) const {
  if (!host_.archive().is_failing()) return call.respond(json_response(HttpStatus::Ok, R"({"status":"ok"})"));
  call.respond(json_response(
      HttpStatus::Unavailable,
      R"({"status":"failing","error":{"code":"unavailable","message":"The store cannot be written."}})"));
}

void Router::report_metrics(const Call& call) const {
  if (call.request.is_forwarded) return call.respond(not_found());
  call.respond({HttpStatus::Ok,
                {{"Content-Type", "text/plain; version=0.0.4"}, {"Cache-Control", "no-store"}},
                metrics().text()});
}

void Router::lobby(const Call& call) const {
  std::optional<std::int64_t> cursor;
  if (const auto after = call.target.query.find("after"); after != call.target.query.end()) {
    cursor = parse_cursor(after->second);
    if (!cursor) return call.respond(error_response({"bad_message", R"("after" must be a page's "next".)"}));
  }
  host_.archive().lobby(cursor, with_document(call.respond));
}

void Router::create_room(const Call& call) const {
  const auto request = parse_new_room(call.request.body);
  if (!request) return call.respond(error_response(request.error()));

  const Identity host = identify(bearer_token(call.request.authorization));
  host_.archive().create_room(
      *request, host.id, [respond = call.respond, token = host.token](Expected<std::string> code) {
        respond(code ? json_response(HttpStatus::Created, new_room_document(*code, token))
                     : error_response(code.error()));
      });
}

void Router::room_record(const Call& call) const {
  const auto code = canonical_room_code(call.starred);
  if (!code) return call.respond(error_response(no_such_room()));
  host_.archive().latest_record(*code, with_document(call.respond));
}

void Router::record(const Call& call) const {
  host_.archive().record(call.starred, with_document(call.respond));
}

void Router::live(const Call& call) const {
  call.respond(json_response(HttpStatus::Ok, host_.directory().document()));
}

void Router::my_games(const Call& call) const {
  const auto me = holder_of(bearer_token(call.request.authorization));
  if (!me) return call.respond(token_needed());
  host_.archive().my_games(me->id, with_document(call.respond));
}

void Router::issue_code(const Call& call) const {
  const auto me = holder_of(bearer_token(call.request.authorization));
  if (!me) return call.respond(token_needed());
  host_.archive().issue_transfer_code(me->token, with_document(call.respond));
}

void Router::redeem_code(const Call& call) const {
  const auto typed = parse_transfer_code(call.request.body);
  if (!typed) return call.respond(error_response(typed.error()));
  const auto code = canonical_transfer_code(*typed);
  if (!code) return call.respond(error_response(no_such_code()));
  host_.archive().redeem_transfer_code(*code, with_document(call.respond));
}

void Router::replay(const Call& call) const {
  const auto given = call.target.query.find("from");
  const std::int64_t from = given == call.target.query.end() ? 0 : parse_cursor(given->second).value_or(-1);
  if (from < 0) return call.respond(error_response({"bad_message", R"("from" must be a number of moves.)"}));
  host_.workshop().on_a_record(
      [record = call.request.body, from](const MustStop& must_stop) {
        return replay_document(record, from, must_stop);
      },
      with_document(call.respond));
}

void Router::import_games(const Call& call) const {
  host_.workshop().on_a_file(
      [file = call.request.body](const MustStop& must_stop) { return import_document(file, must_stop); },
      with_document(call.respond));
}

void Router::export_game(const Call& call) const {
  const auto given = call.target.query.find("as");
  const auto notation = given == call.target.query.end() ? Notation::Json : notation_named(given->second);
  if (!notation) return call.respond(error_response({"bad_message", R"("as" must be json, ogn or pgn.)"}));
  host_.workshop().on_a_record(
      [record = call.request.body, notation](const MustStop& must_stop) {
        return export_document(record, *notation, must_stop);
      },
      [respond = call.respond, type = std::string(media_type(*notation))](Expected<std::string> file) {
        if (!file) return respond(error_response(file.error()));
        respond({HttpStatus::Ok, {{"Content-Type", type}, {"Cache-Control", "no-store"}}, *std::move(file)});
      });
}

void Router::position(const Call& call) const {
  auto record = parse_record(call.request.body);
  if (!record) return call.respond(error_response(record.error()));
  host_.workshop().position(*std::move(record), with_document(call.respond));
}

void Router::trial(const Call& call) const {
  auto record = parse_record(call.request.body);
  if (!record) return call.respond(error_response(record.error()));
  host_.workshop().trial(*std::move(record), with_document(call.respond));
}

void Router::hint(const Call& call) const {
  auto record = parse_record(call.request.body);
  if (!record) return call.respond(error_response(record.error()));
  host_.workshop().hint(*std::move(record), with_document(call.respond));
}

void Router::review(const Call& call) const {
  const auto request = parse_review_request(call.request.body);
  if (!request) return call.respond(error_response(request.error()));
  const auto review_text = [&workshop = host_.workshop(), from = request->from,
                            reply = with_document(call.respond)](const Expected<std::string>& text) {
    auto record = text ? parse_finished_record(*text) : text.error();
    if (!record) return reply(record.error());
    workshop.review(*std::move(record), from, reply);
  };
  if (!request->record_id) return review_text(call.request.body);
  host_.archive().record(*request->record_id, review_text);
}

void Router::plain_socket(const Call& call) const {
  HttpResponse refusal =
      error_response(HttpStatus::UpgradeRequired, {"bad_message", "Open this address as a WebSocket."});
  refusal.headers.emplace_back("Upgrade", "websocket");
  call.respond(std::move(refusal));
}

}  // namespace mancala::server
