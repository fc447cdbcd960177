#include "features/tournaments/routes.hpp"

#include "features/tournaments/chat.hpp"
#include "features/tournaments/documents.hpp"
#include "features/tournaments/keeping.hpp"
#include "features/tournaments/lists.hpp"
#include "features/tournaments/live_boards.hpp"
#include "features/tournaments/sheets.hpp"
#include "room/rated.hpp"
#include "util/numbers.hpp"

namespace mancala::server {
namespace tournament {
namespace {

struct Action {
  std::string_view pattern;
  Answer (*carry_out)(Order&);
  bool is_for_staff = true;
  HttpStatus success = HttpStatus::NoContent;
};

constexpr auto actions = std::to_array<Action>({
    {"/api/tournaments/*/join", join, false, HttpStatus::Created},
    {"/api/tournaments/*/rest", rest, false},
    {"/api/tournaments/*/withdraw", withdraw, false},
    {"/api/tournaments/*/start", start, true, HttpStatus::Ok},
    {"/api/tournaments/*/entrants", add_offline_entrant, true, HttpStatus::Created},
    {"/api/tournaments/*/again", hold_again, true, HttpStatus::Created},
    {"/api/tournaments/*/admit", admit},
    {"/api/tournaments/*/remove", remove_entrant},
    {"/api/tournaments/*/pause", pause},
    {"/api/tournaments/*/mute", mute},
    {"/api/tournaments/*/deputies", name_deputy},
    {"/api/tournaments/*/swap", swap_places},
    {"/api/tournaments/*/results", enter_result},
    {"/api/tournaments/*/time", add_time},
    {"/api/tournaments/*/extend", extend},
    {"/api/tournaments/*/end", end},
});

std::string code_in(const Call& call) {
  return canonical_room_code(call.starred).value_or("");
}

Route event_route(std::string_view method, std::string_view pattern, Quota costs,
                  Caller caller = Caller::Visitor) {
  return {.method = method, .pattern = pattern, .costs = costs, .caller = caller, .takes_a_code = true};
}

Reply<std::string> reply_with_file(const Call& call, std::string type, std::string_view name) {
  return [respond = call.respond, type = std::move(type), name](Expected<std::string> file) {
    if (!file) return respond(error_response(file.error()));
    respond({HttpStatus::Ok,
             {{"Content-Type", type},
              {"Cache-Control", "no-store"},
              {"Content-Disposition", fmt::format("attachment; filename={}", name)}},
             *std::move(file)});
  };
}

Expected<FeatureContext::Work> create_event(const Call& call) {
  auto settings = parse_settings(call.request.body);
  if (!settings) return settings.error();
  if (auto refusal = settings->plays.is_rated ? check_may_ask_for_rated(call.me.person) : std::nullopt)
    return *std::move(refusal);
  if (auto refusal = call.me.restraints.check_may_speak()) return *std::move(refusal);
  if (auto refusal = check_start_time(*settings, current_time())) return *std::move(refusal);
  if (auto refusal = fit_to_game(*settings)) return *std::move(refusal);
  return FeatureContext::Work([settings = *std::move(settings), me = call.me](db::Connection& store) {
    const std::string code = new_room_code();
    Repository::create(store, code, settings, me.person.id);
    return made_document(code, me.token);
  });
}

void show_event(TournamentService& service, const Call& call) {
  const auto index = parse_number<std::uint16_t>(call.query("after").value_or("0"));
  if (!index) return call.refuse(bad_cursor());
  const auto round = call.query("round");
  const PageWanted page{*index, parse_number<int>(round.value_or("")), round == "latest"};
  if (round && !page.round && !page.only_latest)
    return call.refuse({"bad_message", R"("round" must be a number, or "latest".)"});
  service.read<std::string>(
      code_in(call),
      [me = call.me, page](db::Connection& store, Loaded& loaded) {
        return event_document(store, loaded, me, page);
      },
      call.reply());
}

void show_log(TournamentService& service, const Call& call) {
  const auto after = cursor_of(call);
  if (!after) return call.refuse(after.error());
  service.read<std::string>(
      code_in(call),
      [after](db::Connection& store, Loaded& loaded) { return log_page(store, loaded.event, *after); },
      call.reply());
}

void send_games(TournamentService& service, db::Pool& readers, const Call& call) {
  using Writing = db::Pool::Part<std::string>;
  const auto part = parse_number<std::uint16_t>(call.query("part").value_or("1"));
  if (part.value_or(0) == 0) return call.refuse({"bad_message", R"("part" must be a number from 1.)"});
  const Reply<std::string> reply =
      reply_with_file(call, "application/x-chess-pgn; charset=utf-8", "games.pgn");
  service.read<Writing>(
      code_in(call), [part](db::Connection&, Loaded& loaded) { return games_file(loaded.event, *part); },
      on_success<Writing>(reply, [&readers, reply](Writing writing) {
        readers.in_parts<std::string>(std::move(writing), reply);
      }));
}

void post_line(TournamentService& service, const Call& call) {
  const auto line = parse_fields<Say>(call.request.body, read_chat);
  if (!line) return call.refuse(line.error());
  const auto work = [me = call.me, text = line->text](db::Connection& store,
                                                      Loaded& loaded) -> Expected<std::string> {
    if (auto refusal = say(store, loaded.event, me, text)) return *std::move(refusal);
    return no_content;
  };
  service.read<std::string>(code_in(call), work, call.reply(HttpStatus::NoContent));
}

void add_action(RouteTable& routes, TournamentService& service, const Action& action) {
  const Route route =
      event_route("POST", action.pattern, action.carry_out == hold_again ? Quota::Rooms : Quota::Changes,
                  action.carry_out == join ? Caller::Newcomer : Caller::Holder);
  routes.add(route, [&service, &action](const Call& call) {
    Reply<std::string> reply = call.reply(action.success);
    // The staff are answered once what follows has been done too, such as the pairing of a round.
    if (action.is_for_staff) {
      reply = on_success<std::string>(reply, [&service, reply](const std::string& answer) {
        service.catch_up([reply, answer] { reply(answer); });
      });
    }
    service.change({code_in(call), action.carry_out, action.is_for_staff, call.me, call.request.body},
                   std::move(reply));
  });
}

void add_event_routes(const FeatureContext& context, TournamentService& service) {
  RouteTable& routes = context.routes;
  context.add_change({"POST", "/api/tournaments", Quota::Rooms, Caller::Newcomer}, HttpStatus::Created,
                     create_event);
  for (const Action& action : actions) add_action(routes, service, action);
  routes.add(event_route("POST", "/api/tournaments/*/chat", Quota::Changes, Caller::Holder),
             [&service](const Call& call) { post_line(service, call); });
  routes.add(event_route("GET", "/api/tournaments/*", Quota::Positions),
             [&service](const Call& call) { show_event(service, call); });
  routes.add(event_route("GET", "/api/tournaments/*/log", Quota::Positions),
             [&service](const Call& call) { show_log(service, call); });
  routes.add(event_route("GET", "/api/tournaments/*/boards", Quota::Positions),
             [&service, &journal = context.journal](const Call& call) {
               service.read<std::string>(
                   code_in(call),
                   [&journal](db::Connection& store, Loaded& loaded) {
                     return boards_document(store, journal, loaded);
                   },
                   call.reply());
             });
  routes.add(event_route("GET", "/api/tournaments/*/standings.csv", Quota::Analyses),
             [&service](const Call& call) {
               service.read<std::string>(
                   code_in(call), [](db::Connection&, Loaded& loaded) { return standings_csv(loaded); },
                   reply_with_file(call, "text/csv; charset=utf-8", "standings.csv"));
             });
  routes.add(
      event_route("GET", "/api/tournaments/*/games.pgn", Quota::Analyses),
      [&service, &readers = context.readers](const Call& call) { send_games(service, readers, call); });
}

}  // namespace
}  // namespace tournament

void add_tournaments(const FeatureContext& context, TournamentService& service) {
  context.journal.outbox.subscribe("tournaments", {RoomEvent::Kind::FixtureEnded},
                                   tournament::Repository::note_result);
  context.keepers.push_back(tournament::tournaments_keeper(context.retention));
  tournament::add_event_routes(context, service);
  tournament::add_lists(context);
}

}  // namespace mancala::server
