#include "features/records/routes.hpp"

#include <memory>

#include "features/records/documents.hpp"
#include "util/fair_queue.hpp"
#include "util/numbers.hpp"

namespace mancala::server {
namespace {

constexpr Millis time_for_a_record{2000};
constexpr Millis time_for_a_file{5000};

/// Apart, so that stepping through a game never waits for someone's file.
struct RecordQueues {
  FairQueue records{256};
  FairQueue files{8};
};

void replay_record(FairQueue& queue, const Call& call) {
  const auto from = parse_number<std::size_t>(call.query("from").value_or("0"));
  if (!from) return call.refuse({"bad_message", R"("from" must be a number of moves.)"});
  queue.post(
      call.asker(), time_for_a_record,
      [record = call.request.body, from](const MustStop& must_stop) {
        return replay_document(record, *from, must_stop);
      },
      call.reply());
}

void export_record(FairQueue& queue, const Call& call) {
  const auto notation = notation_named(call.query("as").value_or("json"));
  if (!notation) return call.refuse({"bad_message", R"("as" must be json, ogn or pgn.)"});
  queue.post(
      call.asker(), time_for_a_record,
      [record = call.request.body, notation](const MustStop& must_stop) {
        return export_document(record, *notation, must_stop);
      },
      [respond = call.respond, type = std::string(media_type(*notation))](Expected<std::string> file) {
        if (!file) return respond(error_response(file.error()));
        respond({HttpStatus::Ok, {{"Content-Type", type}, {"Cache-Control", "no-store"}}, *std::move(file)});
      });
}

void import_file(FairQueue& queue, const Call& call) {
  queue.post(
      call.asker(), time_for_a_file,
      [file = call.request.body, encoding = std::string(call.query("encoding").value_or(""))](
          const MustStop& must_stop) { return import_document(file, must_stop, encoding); },
      call.reply());
}

}  // namespace

void add_records(const FeatureContext& context) {
  RouteTable& routes = context.routes;
  RoomRepository& repository = context.journal.repository;
  routes.add(
      {.method = "GET", .pattern = "/api/rooms/*/record", .costs = Quota::Positions, .takes_a_code = true},
      [&repository](const Call& call) {
        const auto code = canonical_room_code(call.starred);
        code ? repository.latest_record(*code, call.me.person.id, call.reply()) : call.refuse(no_such_room());
      });
  routes.add(
      {.method = "GET", .pattern = "/api/records/*", .costs = Quota::Positions, .takes_a_code = true},
      [&repository](const Call& call) { repository.record(call.starred, call.me.person.id, call.reply()); });

  const auto queues = std::make_shared<RecordQueues>();
  routes.add({.method = "POST", .pattern = "/api/replay", .costs = Quota::Positions, .body = Body::Record},
             [queues](const Call& call) { replay_record(queues->records, call); });
  routes.add({.method = "POST", .pattern = "/api/export", .costs = Quota::Positions, .body = Body::Record},
             [queues](const Call& call) { export_record(queues->records, call); });
  routes.add({.method = "POST", .pattern = "/api/import", .costs = Quota::Analyses, .body = Body::File},
             [queues](const Call& call) { import_file(queues->files, call); });
}

}  // namespace mancala::server
