#include "util/work_queue.hpp"

#include <sys/resource.h>
#include <unistd.h>

#include <boost/asio/post.hpp>
#include <boost/asio/thread_pool.hpp>
#include <utility>

namespace mancala::server {
namespace {

/// Only Linux has a priority for each thread.
void lower_thread_priority() {
#ifdef __linux__
  constexpr int niceness = 10;
  [[maybe_unused]] thread_local const int once = setpriority(PRIO_PROCESS, gettid(), niceness);
#endif
}

}  // namespace

WorkQueue::WorkQueue(std::size_t threads, std::size_t capacity, Priority priority)
    : capacity_(capacity), priority_(priority), pool_(std::make_unique<boost::asio::thread_pool>(threads)) {}

WorkQueue::~WorkQueue() {
  stop();
}

bool WorkQueue::try_post(Job job) {
  const std::lock_guard lock(admitting_);
  if (stopping_ || waiting_ >= capacity_) return false;
  post_continuation(std::move(job));
  return true;
}

void WorkQueue::post_continuation(Job job) {
  ++waiting_;
  boost::asio::post(*pool_, [this, job = std::move(job)] {
    --waiting_;
    if (priority_ == Priority::Low) lower_thread_priority();
    job();
  });
}

void WorkQueue::stop() {
  {
    const std::lock_guard lock(admitting_);
    stopping_ = true;
  }
  pool_->join();
}

}  // namespace mancala::server
