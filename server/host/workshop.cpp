#include "host/workshop.hpp"

#include <fmt/format.h>

#include <chrono>
#include <ctime>
#include <utility>

#include "host/priority.hpp"
#include "host/secrets.hpp"
#include "protocol/analysis.hpp"
#include "protocol/documents.hpp"
#include "search/trial.hpp"

namespace mancala::server {
namespace {

constexpr std::size_t max_waiting_positions = 256;
constexpr std::size_t max_waiting_files = 8;
constexpr std::chrono::seconds time_for_a_file{5};
constexpr std::size_t max_waiting_trials = 8;
constexpr std::size_t max_waiting_analyses = 64;
constexpr std::chrono::milliseconds time_for_an_analysis{250};
constexpr int trial_games = 1000;
constexpr std::chrono::milliseconds time_for_a_trial{400};
constexpr std::chrono::seconds time_for_a_position{2};

void run_at_low_priority(std::vector<std::function<void()>>& jobs) {
  lower_thread_priority();
  for (const auto& job : jobs) job();
}

void queue_or_refuse(BatchWorker<std::function<void()>>& worker, std::function<void()> job,
                     const Reply<std::string>& reply) {
  if (!worker.try_take(job))
    reply(Error{"unavailable", "The server is too busy for that just now. Try again."});
}

auto time_limit(std::chrono::milliseconds allowed) {
  return
      [end = std::chrono::steady_clock::now() + allowed] { return std::chrono::steady_clock::now() >= end; };
}

std::chrono::nanoseconds thread_cpu_time() {
  timespec time{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
  return std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec);
}

/// For a task that fails if it is cut short, so that a busy machine only makes it slower. The cheaper clock
/// is asked first.
auto work_limit(std::chrono::milliseconds allowed) {
  return [out_of_time = time_limit(allowed), end = thread_cpu_time() + allowed] {
    return out_of_time() && thread_cpu_time() >= end;
  };
}

Expected<std::string> work_out_position(const Record& record) {
  auto match = Match::from(
      {.game = record.game, .options = record.options, .revision = record.revision, .start = record.start});
  if (!match) return match.error();

  const auto out_of_time = work_limit(time_for_a_position);
  std::optional<PublicMove> last;
  for (std::size_t index = 0; index < record.moves.size(); ++index) {
    if (out_of_time()) return Error{"rate_limited", "That game takes too long to replay."};
    const std::string& move = record.moves[index];
    last = PublicMove{.seat = match->turn().value_or(0), .move = move};
    const auto error = index + 1 < record.moves.size() ? match->play(move) : match->play(move, last->report);
    if (error) return Error{error->code, fmt::format("Move {}: {}", index + 1, error->message)};
  }
  return position_document(*match, last);
}

Expected<std::string> work_out_trial(const Record& record) {
  const auto report = run_trial(record, trial_games, time_limit(time_for_a_trial));
  if (!report) return report.error();
  return trial_document(*report);
}

Expected<std::string> work_out_hint(const Record& record) {
  const auto match = Match::from(record);
  if (!match) return match.error();
  if (match->seats() > 1) return Error{"bad_message", "Hints are only for games with one seat."};
  const auto out_of_time = work_limit(4 * time_for_an_analysis);
  const Line& line = line_of(*match);
  return hint_document(line.game().board(),
                       solve_puzzle(line, [&](std::uint64_t) { return !out_of_time(); }));
}

Expected<std::string> work_out_review(const Record& record, std::size_t from) {
  thread_local Transpositions table;
  const auto verdicts = review_record(record, from, table, time_limit(time_for_an_analysis));
  if (!verdicts) return verdicts.error();
  return review_document(*verdicts, record.moves.size());
}

}  // namespace

Workshop::Workshop()
    : positions_(max_waiting_positions, run_at_low_priority),
      files_(max_waiting_files, run_at_low_priority),
      trials_(max_waiting_trials, run_at_low_priority),
      analyses_(max_waiting_analyses, run_at_low_priority) {}

void Workshop::position(Record record, const Reply<std::string>& reply) {
  submit(positions_, std::move(record), work_out_position, reply);
}

void Workshop::trial(Record record, const Reply<std::string>& reply) {
  submit(trials_, std::move(record), work_out_trial, reply);
}

void Workshop::hint(Record record, const Reply<std::string>& reply) {
  submit(analyses_, std::move(record), work_out_hint, reply);
}

void Workshop::review(Record record, std::size_t from, const Reply<std::string>& reply) {
  submit(
      analyses_, std::move(record), [from](const Record& game) { return work_out_review(game, from); },
      reply);
}

void Workshop::submit(BatchWorker<Job>& worker, Record record, Work work, const Reply<std::string>& reply) {
  Job job = [record = std::move(record), work = std::move(work), reply]() mutable {
    // Moves belong to the layout that they were played on, so none is drawn for them.
    if (record.moves.empty()) {
      auto options = complete_options(record.game, record.options, random_seed());
      if (!options) return reply(options.error());
      record.options = *std::move(options);
    }
    reply(work(record));
  };
  queue_or_refuse(worker, std::move(job), reply);
}

void Workshop::on_a_record(Task task, const Reply<std::string>& reply) {
  queue_or_refuse(
      positions_, [task = std::move(task), reply] { reply(task(work_limit(time_for_a_position))); }, reply);
}

void Workshop::on_a_file(Task task, const Reply<std::string>& reply) {
  queue_or_refuse(
      files_, [task = std::move(task), reply] { reply(task(work_limit(time_for_a_file))); }, reply);
}

void Workshop::stop() {
  positions_.stop();
  files_.stop();
  trials_.stop();
  analyses_.stop();
}

}  // namespace mancala::server
