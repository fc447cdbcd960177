#pragma once

#include <atomic>
#include <memory>
#include <mutex>

#include "store/sqlite_store.hpp"
#include "temporary_folder.hpp"

namespace mancala::server {

/// The real store, which a test can hold up or break.
class UnreliableStore final : public Store {
 public:
  enum class Fault { None, Writes, WritesAndReads, AfterWriting };

  std::atomic<Fault> fault = Fault::None;
  std::atomic<int> commits = 0;  ///< Counted as they begin.
  std::atomic<int> loads = 0;

  /// No commit gets through while this lock is held.
  [[nodiscard]] std::unique_lock<std::mutex> stall() { return std::unique_lock(gate_); }

  std::vector<bool> commit(std::span<const Append> group) override {
    ++commits;
    commits.notify_all();
    const std::lock_guard wait(gate_);
    if (fault == Fault::Writes || fault == Fault::WritesAndReads) throw StoreError("the disk is full");
    std::vector<bool> taken = real_->commit(group);
    if (fault == Fault::AfterWriting) throw StoreError("the answer was lost");
    return taken;
  }

  std::vector<std::string> journal(std::string_view room) override {
    ++loads;
    if (fault == Fault::WritesAndReads) throw StoreError("the disk is gone");
    return real_->journal(room);
  }

  void save_uptime(std::int64_t uptime) override {
    if (fault != Fault::None) throw StoreError("the disk is full");
    real_->save_uptime(uptime);
  }

  void write_as_one(const std::function<void()>& writes) override { real_->write_as_one(writes); }
  void put_transfer(const Transfer& transfer, std::int64_t now) override {
    real_->put_transfer(transfer, now);
  }
  std::optional<std::string> take_transfer(std::string_view key, std::int64_t now) override {
    return real_->take_transfer(key, now);
  }
  bool expire(const Expiry& expiry) override { return real_->expire(expiry); }
  Tenure claim(std::string_view room, std::int64_t uptime) override { return real_->claim(room, uptime); }
  std::optional<StoredGame> game(std::string_view record_id) override { return real_->game(record_id); }
  LobbyPage lobby(std::optional<std::int64_t> after, std::size_t limit) override {
    return real_->lobby(after, limit);
  }
  std::vector<std::string> rooms_of(std::string_view person, std::size_t limit) override {
    return real_->rooms_of(person, limit);
  }
  std::vector<std::string> rooms_with_timed_games() override { return real_->rooms_with_timed_games(); }
  std::int64_t uptime() override { return real_->uptime(); }
  bool is_empty() override { return real_->is_empty(); }
  void read_whole(const std::function<void(Append)>& on_room,
                  const std::function<void(const Transfer&)>& on_transfer) override {
    real_->read_whole(on_room, on_transfer);
  }

 private:
  TemporaryFolder folder_;
  std::unique_ptr<Store> real_ = open_sqlite_store(folder_.path());
  std::mutex gate_;
};

}  // namespace mancala::server
