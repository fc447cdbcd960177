#include "host/archive.hpp"

#include <spdlog/spdlog.h>

#include <exception>
#include <utility>

#include "core/text.hpp"
#include "host/secrets.hpp"
#include "protocol/documents.hpp"

namespace mancala::server {
namespace {

constexpr std::size_t max_waiting_jobs = 50'000;
constexpr std::size_t lobby_page_size = 50;

Error cannot_write() {
  return {"unavailable", "The server cannot store anything just now, so nothing has changed. Try again."};
}

Error cannot_read() {
  return {"unavailable", "The server cannot read its stored games just now. Try again."};
}

RoomSummary summarise(const std::string& code, const Room& room) {
  RoomSummary summary;
  if (room.game().started()) summary.record_id = room.game().record_id();
  if (room.status() == Status::Over) {
    summary.finished_record = record_document(room);
  } else if (room.is_public()) {
    summary.listing = listing_document(code, room);
  }
  return summary;
}

Expected<Record> complete_setup(const NewRoom& request) {
  auto options = complete_options(request.game, request.options, random_seed());
  if (!options) return options.error();
  const auto match = Match::from({.game = request.game, .options = *std::move(options)});
  if (!match) return match.error();
  return match->record();
}

}  // namespace

Error no_such_room() {
  return {"no_such_room", "There is no room with that code."};
}

Time current_time() {
  return std::chrono::time_point_cast<Time::duration>(std::chrono::system_clock::now());
}

Archive::Archive(Store& store)
    : store_(store),
      writer_(max_waiting_jobs, [this](std::vector<Write>& writes) { commit(writes); }),
      reader_(max_waiting_jobs, [](std::vector<Read>& reads) {
        for (const Read& job : reads) job();
      }) {}

void Archive::create_room(const NewRoom& request, const PersonId& host, Reply<std::string> reply) {
  auto setup = complete_setup(request);
  if (!setup) return reply(setup.error());

  const fact::Opened opened{*std::move(setup), request.is_public, host};
  const Outcome opening{.entries = {{current_time(), opened}}, .room_changed = true};
  const std::string code = new_room_code();
  append(code, Room(opened), opening, [code, reply = std::move(reply)](std::optional<Error> error) {
    if (error) return reply(*std::move(error));
    reply(code);
  });
}

void Archive::append(const std::string& code, const Room& room, const Outcome& outcome, Committed done) {
  Write write{{.room = code, .position = room.journal_length() - outcome.entries.size()}, std::move(done)};
  for (const Entry& entry : outcome.entries) write.append.entries.push_back(encode_entry(entry));
  if (outcome.room_changed) write.append.summary = summarise(code, room);
  if (!writer_.try_take(write)) write.done(cannot_write());
}

void Archive::commit(std::vector<Write>& writes) {
  std::vector<Append> group;
  group.reserve(writes.size());
  for (Write& write : writes) group.push_back(std::move(write.append));

  std::vector<bool> taken(group.size(), false);
  try {
    taken = store_.commit(group);
    if (std::exchange(commits_failing_, false)) spdlog::info("The store works again.");
  } catch (const std::exception& error) {
    if (!std::exchange(commits_failing_, true)) spdlog::error("Cannot write to the store: {}", error.what());
  }
  for (std::size_t index = 0; index < writes.size(); ++index) {
    writes[index].done(taken[index] ? std::nullopt : std::optional(cannot_write()));
  }
}

template <class T, class Query>
void Archive::read(Query query, const Reply<T>& reply) {
  Read job = [query = std::move(query), reply] {
    Expected<T> answer = cannot_read();
    try {
      answer = query();
    } catch (const std::exception& error) {
      spdlog::error("Cannot read from the store: {}", quote(error.what()));
    }
    reply(std::move(answer));
  };
  if (!reader_.try_take(job)) reply(cannot_read());
}

void Archive::load_room(std::string code, const Reply<Room>& reply) {
  read([this, code = std::move(code)] { return replay_room(code); }, reply);
}

void Archive::latest_record(std::string code, const Reply<std::string>& reply) {
  read([this, code = std::move(code)] { return replay_record(code); }, reply);
}

void Archive::record(std::string id, const Reply<std::string>& reply) {
  auto query = [this, id = std::move(id)]() -> Expected<std::string> {
    auto game = store_.game(id);
    if (!game) return Error{"no_such_record", "There is no game with that id."};
    if (game->finished_record) return *game->finished_record;

    auto latest = replay_record(game->room);
    // The game may have ended between the two reads, and the room begun another.
    game = store_.game(id);
    if (game && game->finished_record) return *game->finished_record;
    return latest;
  };
  read(std::move(query), reply);
}

void Archive::lobby(std::optional<std::int64_t> after, const Reply<std::string>& reply) {
  auto query = [this, after] {
    const LobbyPage page = store_.lobby(after, lobby_page_size);
    return lobby_document(page.listings, page.next);
  };
  read(query, reply);
}

void Archive::stop() {
  writer_.stop();
  reader_.stop();
}

Expected<Room> Archive::replay_room(const std::string& code) {
  std::vector<Entry> journal;
  for (const std::string& text : store_.journal(code)) journal.push_back(decode_entry(text));
  if (journal.empty()) return no_such_room();
  return Room::replay(journal);
}

Expected<std::string> Archive::replay_record(const std::string& code) {
  const auto room = replay_room(code);
  if (!room) return room.error();
  return record_document(*room);
}

}  // namespace mancala::server
