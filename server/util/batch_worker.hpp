#pragma once

#include <condition_variable>
#include <cstddef>
#include <functional>
#include <mutex>
#include <thread>
#include <utility>
#include <vector>

namespace mancala::server {

/// A thread with a bounded queue. It takes all that is waiting at once, so batches grow with the load.
template <class Job>
class BatchWorker {
 public:
  BatchWorker(std::size_t capacity, std::function<void(std::vector<Job>&)> work)
      : capacity_(capacity), work_(std::move(work)), thread_([this] { run(); }) {}
  ~BatchWorker() { stop(); }

  /// Takes the job, or leaves it with the caller if the queue is full or stopped.
  [[nodiscard]] bool try_take(Job& job) {
    {
      const std::lock_guard lock(mutex_);
      if (stopping_ || waiting_.size() >= capacity_) return false;
      waiting_.push_back(std::move(job));
    }
    wake_.notify_one();
    return true;
  }

  /// Returns once every job that was taken is done.
  void stop() {
    {
      const std::lock_guard lock(mutex_);
      stopping_ = true;
    }
    wake_.notify_one();
    if (thread_.joinable()) thread_.join();
  }

 private:
  void run() {
    for (std::vector<Job> batch;; batch.clear()) {
      {
        std::unique_lock lock(mutex_);
        wake_.wait(lock, [this] { return stopping_ || !waiting_.empty(); });
        if (waiting_.empty()) return;
        batch.swap(waiting_);
      }
      work_(batch);
    }
  }

  std::size_t capacity_;
  std::function<void(std::vector<Job>&)> work_;
  std::mutex mutex_;
  std::condition_variable wake_;
  std::vector<Job> waiting_;
  bool stopping_ = false;
  std::thread thread_;
};

}  // namespace mancala::server
