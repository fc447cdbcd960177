#include "journal/group_committer.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>
#include <boost/asio/post.hpp>
#include <tuple>
#include <utility>

#include "core/text.hpp"
#include "db/pool.hpp"
#include "journal/projection.hpp"
#include "journal/retention.hpp"
#include "journal/room_replay.hpp"
#include "journal/writing.hpp"
#include "util/metrics.hpp"
#include "util/secrets.hpp"

namespace mancala::server {
namespace {

constexpr std::size_t max_waiting_commits = 50'000;
constexpr std::size_t commits_of_a_busy_group = 16;
constexpr Millis pause_when_busy{2};
constexpr Millis between_probes{1000};
constexpr auto by_the_journal = GameClock::Guarantor::Journal;

/// A room whose one entry takes more of a disk than any move's commit. If a crash leaves it behind, it is
/// sound, and expires like any other that never started.
Append probe_room() {
  constexpr std::size_t padding = std::size_t{64} * 1024;
  const fact::Opened opened{*make_plan({"kalah"}, 0), false, PersonId(the_server)};
  JournalHead head;
  Append append = project(new_room_code(), RoomState(opened), {{{current_time(), opened}}, {}, true}, head);
  append.entries.front().append(padding, ' ');
  return append;
}

}  // namespace

GroupCommitter::GroupCommitter(db::Database& database, const std::atomic<ServerId>& me, GameClock& clock,
                               Outbox& outbox)
    : me_(me),
      clock_(clock),
      outbox_(outbox),
      store_(database.connect()),
      worker_(max_waiting_commits, [this](std::vector<Job>& jobs) { run(jobs); }),
      probing_(between_probes, [this](const std::stop_token&) {
        if (is_failing_) probe();
      }) {}

void GroupCommitter::commit(Append append, std::optional<Executor> executor, Done done) {
  Job job = Commit{std::move(append), std::move(executor), std::move(done)};
  if (worker_.try_take(job)) return;
  std::get<Commit>(job).failure = cannot_write();
  answer({std::get<Commit>(std::move(job))});
}

void GroupCommitter::request(Upkeep upkeep) {
  Job job = upkeep;
  std::ignore = worker_.try_take(job);
}

void GroupCommitter::stop() {
  worker_.stop();
}

void GroupCommitter::run(std::vector<Job>& jobs) {
  std::vector<Commit> commits;
  commits.reserve(jobs.size());
  std::optional<Upkeep> upkeep;
  for (Job& job : jobs) {
    if (auto* commit = std::get_if<Commit>(&job)) {
      commits.push_back(std::move(*commit));
    } else {
      upkeep = std::max(upkeep, std::optional(std::get<Upkeep>(job)));
    }
  }

  const std::size_t count = commits.size();
  if (count > 0) write_group(commits);
  answer(std::move(commits));
  // A group that has just been tried has shown all that a probe would.
  if (upkeep == Upkeep::Probe && count == 0) write_probe();
  if (upkeep == Upkeep::SaveUptime && !is_failing_)
    attempt([&] { write_appends(*store_, me_, clock_.now(), {}); });
  // A sync costs more than the moves in it. Under load, a short wait lets many more share the next one.
  if (count >= commits_of_a_busy_group) std::this_thread::sleep_for(pause_when_busy);
}

void GroupCommitter::write_group(std::vector<Commit>& commits) {
  std::vector<Append> group;
  group.reserve(commits.size());
  for (Commit& commit : commits) group.push_back(std::move(commit.append));
  const bool is_timed = std::ranges::any_of(group, &Append::mentions_uptime);

  std::vector<bool> taken;
  bool has_events = false;
  const auto began = SteadyClock::now();
  const std::optional<Error> failure = attempt([&] {
    taken = write_appends(*store_, me_, is_timed ? std::optional(clock_.now()) : std::nullopt, group);
    for (std::size_t index = 0; index < group.size(); ++index)
      has_events |= taken[index] && outbox_.write(*store_, group[index].events);
  });
  metrics().commit_time.observe(SteadyClock::now() - began);

  for (std::size_t index = 0; index < commits.size(); ++index) {
    if (failure || !taken[index]) commits[index].failure = failure.value_or(cannot_write());
  }
  if (failure) return;
  // An append that was refused has written nothing, and so proves nothing.
  if (std::ranges::count(taken, true) > 0) note_recovery();
  if (has_events) outbox_.notify();
}

void GroupCommitter::write_probe() {
  const Append probe = probe_room();
  if (attempt([&] { write_appends(*store_, me_, clock_.now(), {&probe, 1}); })) return;
  if (attempt([&] {
        if (const auto journal = find_journal(*store_, probe.room)) delete_room(*store_, journal->room);
      })) {
    return;
  }
  note_recovery();
}

/// With one post to each thread that is waiting.
void GroupCommitter::answer(std::vector<Commit> commits) {
  while (!commits.empty()) {
    const std::optional<Executor> executor = commits.front().executor;
    const auto others =
        std::ranges::stable_partition(commits, [&](const Commit& each) { return each.executor == executor; });
    std::vector<Commit> rest(std::make_move_iterator(others.begin()), std::make_move_iterator(others.end()));
    commits.erase(others.begin(), others.end());
    auto tell = [waiting = std::exchange(commits, std::move(rest))] {
      for (const Commit& commit : waiting) commit.done(commit.failure);
    };
    executor ? asio::post(*executor, std::move(tell)) : tell();
  }
}

std::optional<Error> GroupCommitter::attempt(const std::function<void()>& write) {
  // The next player's clock allows for this much. Any longer would be theirs, or the mover's if it fails.
  if (!is_failing_) clock_.run_for(by_the_journal, lag_allowance);
  try {
    store_->transaction(db::Access::Write, write);
    if (!is_failing_) clock_.run_freely(by_the_journal);
    return std::nullopt;
  } catch (const std::exception& error) {
    clock_.hold(by_the_journal);
    metrics().store_failing = 1;
    if (!is_failing_.exchange(true))
      spdlog::error("Cannot write to the store: {}", on_one_line(error.what()));
    return dynamic_cast<const CommitInDoubt*>(&error) != nullptr ? write_in_doubt() : cannot_write();
  }
}

void GroupCommitter::note_recovery() {
  if (!is_failing_.exchange(false)) return;
  clock_.run_freely(by_the_journal);
  metrics().store_failing = 0;
  spdlog::info("The store works again.");
}

}  // namespace mancala::server
