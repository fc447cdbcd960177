#include "host/archive.hpp"

#include <spdlog/spdlog.h>

#include <exception>
#include <tuple>
#include <utility>

#include "core/text.hpp"
#include "host/metrics.hpp"
#include "host/secrets.hpp"
#include "protocol/documents.hpp"

namespace mancala::server {
namespace {

constexpr std::size_t max_waiting_jobs = 50'000;
constexpr std::size_t max_waiting_documents = 2000;
constexpr std::size_t commits_of_a_busy_group = 16;
constexpr std::chrono::milliseconds pause_when_busy{2};
constexpr std::size_t most_expired_at_once = 50;

Error cannot_write() {
  return {"unavailable", "The server cannot store anything just now, so nothing has changed. Try again."};
}

Error cannot_read() {
  return {"unavailable", "The server cannot read its stored games just now. Try again."};
}

void run_each(std::vector<std::function<void()>>& jobs) {
  for (const auto& job : jobs) job();
}

Stage stage_of(const Room& room) {
  if (room.status() == Status::Playing) return Stage::Playing;
  return room.latest_game().started() ? Stage::BetweenGames : Stage::NeverStarted;
}

RoomSummary summarise(const std::string& code, const Room& room, const Outcome& outcome) {
  RoomSummary summary{.stage = stage_of(room), .changed_at = current_time().time_since_epoch().count()};
  const bool is_over = room.status() == Status::Over;
  if (room.game().started() && !outcome.states.empty()) {
    summary.games = {{room.game().record_id(), is_over ? std::optional(record_document(room)) : std::nullopt,
                      summary.changed_at}};
  }
  if (is_over) return summary;
  if (room.admission().settings.is_public) summary.listing = listing_document(code, room);
  for (const auto& person : room.seats()) {
    if (person && person->bot == 0) summary.people.push_back(person->id);
  }
  summary.timed_game_in_play = room.status() == Status::Playing && room.game().control();
  return summary;
}

}  // namespace

Error no_such_room() {
  return {"no_such_room", "There is no room with that code."};
}

Error no_such_code() {
  return {"no_such_code", "That code is mistyped, used or out of date."};
}

Error held_elsewhere() {
  return {"held_elsewhere", "Another server has this room."};
}

Time current_time() {
  return std::chrono::time_point_cast<Time::duration>(std::chrono::system_clock::now());
}

Archive::Archive(Store& store)
    : store_(store),
      uptime_(Uptime(Millis(store.uptime()))),
      writer_(max_waiting_jobs, [this](std::vector<Write>& writes) { write_batch(writes); }),
      loader_(max_waiting_jobs, run_each),
      composer_(max_waiting_documents, run_each) {}

void Archive::create_room(const NewRoom& request, const PersonId& host, Reply<std::string> reply) {
  auto plan = make_plan(request.plays, random_seed());
  if (!plan) return reply(plan.error());

  const fact::Opened opened{*std::move(plan), request.is_public, host};
  const Outcome opening{.entries = {{current_time(), opened}}, .room_changed = true};
  const std::string code = new_room_code();
  append(code, Room(opened), {}, opening, [code, reply = std::move(reply)](std::optional<Error> error) {
    if (error) return reply(*std::move(error));
    reply(code);
  });
}

void Archive::append(const std::string& code, const Room& room, Millis time_offset, const Outcome& outcome,
                     Committed done) {
  Append append{.room = code, .position = room.journal_length() - outcome.entries.size()};
  for (Entry entry : outcome.entries) {
    if (entry.clocks) entry.clocks->from += time_offset;
    append.entries.push_back(encode_entry(entry));
  }
  if (outcome.room_changed) append.summary = summarise(code, room, outcome);
  if (room.game().control()) append.uptime = uptime().time_since_epoch().count();
  Write write = Commit{std::move(append), std::move(done)};
  if (!writer_.try_take(write)) std::get<Commit>(write).done(cannot_write());
}

void Archive::save_uptime() {
  if (saving_uptime_.exchange(true)) return;
  Write write = [this] {
    try_writing([this] { store_.save_uptime(uptime().time_since_epoch().count()); });
    saving_uptime_ = false;
  };
  if (!writer_.try_take(write)) saving_uptime_ = false;
}

void Archive::write_batch(std::vector<Write>& writes) {
  std::vector<Append> group;
  group.reserve(writes.size());
  for (Write& write : writes) {
    if (auto* commit = std::get_if<Commit>(&write)) group.push_back(std::move(commit->append));
  }

  std::vector<bool> taken(group.size(), false);
  if (!group.empty()) {
    const auto began = std::chrono::steady_clock::now();
    try_writing([&] { taken = store_.commit(group); });
    metrics().commit_time.observe(std::chrono::steady_clock::now() - began);
  }
  std::size_t index = 0;
  for (const Write& write : writes) {
    if (const auto* commit = std::get_if<Commit>(&write))
      commit->done(taken[index++] ? std::nullopt : std::optional(cannot_write()));
  }
  for (const Write& write : writes) {
    if (const auto* job = std::get_if<Job>(&write)) (*job)();
  }
  // A sync costs more than the moves in it. Under load, a short wait lets many more share the next one.
  if (group.size() >= commits_of_a_busy_group) std::this_thread::sleep_for(pause_when_busy);
}

void Archive::try_writing(const Job& write) {
  try {
    write();
    if (commits_failing_.exchange(false)) spdlog::info("The store works again.");
  } catch (const std::exception& error) {
    if (!commits_failing_.exchange(true)) spdlog::error("Cannot write to the store: {}", quote(error.what()));
  }
  uptime_.set_hindered(UptimeClock::Hindrance::Store, commits_failing_);
  metrics().store_failing = commits_failing_ ? 1 : 0;
}

void Archive::write(Answering change, const Reply<std::string>& reply) {
  Write job = [this, change = std::move(change), reply] {
    Expected<std::string> answer = cannot_write();
    try_writing([&] { answer = change(); });
    reply(std::move(answer));
  };
  if (!writer_.try_take(job)) reply(cannot_write());
}

template <class T, class Query>
void Archive::read(BatchWorker<Job>& worker, Query query, const Reply<T>& reply) {
  Job job = [this, query = std::move(query), reply] {
    Expected<T> answer = cannot_read();
    try {
      answer = query();
      reads_failing_ = false;
    } catch (const std::exception& error) {
      if (!reads_failing_.exchange(true))
        spdlog::error("Cannot read from the store: {}", quote(error.what()));
    }
    reply(std::move(answer));
  };
  if (!worker.try_take(job)) reply(cannot_read());
}

void Archive::compose(Answering query, const Reply<std::string>& reply) {
  read(composer_, std::move(query), reply);
}

void Archive::load_room(std::string code, const Reply<HeldRoom>& reply) {
  auto query = [this, code = std::move(code)]() -> Expected<HeldRoom> {
    const Tenure tenure = reading()->claim(code, uptime().time_since_epoch().count());
    if (tenure.elsewhere) return held_elsewhere();
    auto room = replay_room(code, Millis(tenure.time_offset));
    if (!room) return room.error();
    return HeldRoom{*std::move(room), Millis(tenure.time_offset)};
  };
  read(loader_, std::move(query), reply);
}

void Archive::locate(std::string code, const Reply<std::optional<Peer>>& reply) {
  read(
      loader_,
      [this, code = std::move(code)] {
        return reading()->claim(code, uptime().time_since_epoch().count()).elsewhere;
      },
      reply);
}

void Archive::rooms_with_timed_games(const Reply<std::vector<std::string>>& reply) {
  read(loader_, [this] { return reading()->rooms_with_timed_games(); }, reply);
}

void Archive::expire(const Retention& retention) {
  Write job = [this, retention] {
    const auto before = [](std::optional<std::chrono::seconds> kept) {
      return kept ? (current_time() - *kept).time_since_epoch().count() : 0;
    };
    try {
      if (store_.expire({before(retention.never_started), before(retention.finished), most_expired_at_once}))
        expire(retention);
    } catch (const std::exception& error) {
      spdlog::warn("Cannot drop old rooms for now: {}", quote(error.what()));
    }
  };
  std::ignore = writer_.try_take(job);
}

void Archive::stop() {
  writer_.stop();
  loader_.stop();
  composer_.stop();
}

Expected<Room> Archive::replay_room(const std::string& code, Millis time_offset) {
  std::vector<Entry> journal;
  const std::vector<std::string> texts = reading()->journal(code);
  for (const std::string& text : texts) {
    Entry& entry = journal.emplace_back(decode_entry(text));
    if (entry.clocks) entry.clocks->from -= time_offset;
  }
  if (journal.empty()) return no_such_room();
  return Room::replay(journal);
}

}  // namespace mancala::server
