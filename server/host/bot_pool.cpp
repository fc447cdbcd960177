#include "host/bot_pool.hpp"

#include <algorithm>
#include <utility>

#include "host/metrics.hpp"
#include "host/priority.hpp"
#include "host/secrets.hpp"
#include "host/time_allowance.hpp"
#include "search/bot.hpp"

namespace mancala::server {

Millis share_of_time(Millis wanted, Millis waited, std::size_t others_waiting) {
  const Millis share = wanted / static_cast<Millis::rep>(others_waiting + 1);
  return std::max(std::min(share, wanted - waited), Millis(1));
}

BotPool::BotPool(std::size_t threads) : thread_count_(threads) {
  while (threads_.size() < threads) threads_.emplace_back([this] { run(); });
}

void BotPool::think(Match match, const BotTurn& turn, Done done) {
  {
    const std::lock_guard lock(mutex_);
    jobs_.push_back({std::move(match), turn, std::move(done), SteadyClock::now()});
    ++metrics().bots_waiting;
  }
  wake_.notify_one();
}

void BotPool::stop() {
  {
    const std::lock_guard lock(mutex_);
    stopping_ = true;
  }
  wake_.notify_all();
  for (std::thread& thread : threads_) {
    if (thread.joinable()) thread.join();
  }
}

std::optional<BotPool::Job> BotPool::take_job() {
  std::unique_lock lock(mutex_);
  wake_.wait(lock, [this] { return stopping_ || !jobs_.empty(); });
  if (stopping_) return std::nullopt;
  Job job = std::move(jobs_.front());
  jobs_.pop_front();
  --metrics().bots_waiting;
  const auto waited = std::chrono::duration_cast<Millis>(SteadyClock::now() - job.asked);
  job.turn.time = share_of_time(job.turn.time, waited, jobs_.size() / thread_count_);
  return job;
}

void BotPool::run() {
  use_only_spare_time();
  std::optional<Bot> bot;  // A server without bots need not pay for the tables.
  Random random(random_seed());
  while (const auto job = take_job()) {
    if (!bot) bot.emplace();
    const Advice advice = bot->advise(job->match, job->turn.level, time_allowance(job->turn.time), random);
    const std::string move = move_name(line_of(job->match).game().board(), advice.move());
    job->done({job->turn.seq, move, advice.score >= 2 * seed_merit});
  }
}

}  // namespace mancala::server
