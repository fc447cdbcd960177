#include "util/fair_queue.hpp"

#include <utility>

#include "util/time_limits.hpp"

namespace mancala::server {

void FairQueue::post(const std::string& asker, Millis cpu_time, Task task, Reply<std::string> reply) {
  std::unique_lock lock(mutex_);
  const auto line = lines_.find(asker);
  const bool has_place = waiting_ < 4 * share_ &&
                         (line == lines_.end() ? thread_.try_post([this, asker] { serve_next_of(asker); })
                                               : line->second.size() < share_);
  if (!has_place) {
    lock.unlock();
    return reply(too_busy());
  }
  lines_[asker].push_back({cpu_time, std::move(task), std::move(reply)});
  ++waiting_;
}

void FairQueue::serve_next_of(const std::string& asker) {
  std::unique_lock lock(mutex_);
  std::deque<Waiting>& line = lines_.at(asker);
  const Waiting next = std::move(line.front());
  line.pop_front();
  --waiting_;
  lock.unlock();

  const MustStop must_stop = [this, spent = cpu_time_limit(next.cpu_time)] {
    return thread_.is_stopping() || spent();
  };
  next.reply(thread_.is_stopping() ? too_busy() : next.task(must_stop));

  lock.lock();
  if (!line.empty()) return thread_.post_continuation([this, asker] { serve_next_of(asker); });
  lines_.erase(asker);
}

}  // namespace mancala::server
