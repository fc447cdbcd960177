#include "host/shard.hpp"

#include <boost/asio/post.hpp>
#include <utility>

#include "host/metrics.hpp"

namespace mancala::server {
namespace {

constexpr std::chrono::seconds time_to_say_goodbye{1};

}  // namespace

Shard::Shard(Facilities facilities, ShardTiming timing)
    : facilities_(facilities), timing_(timing), thread_([this] { run(); }) {}

// NOLINTNEXTLINE(bugprone-exception-escape): with no memory left to post a stop, terminating is right.
Shard::~Shard() {
  begin_stop();
  join();
}

LiveRoom& Shard::resident(const std::string& code) {
  auto& [room, last_used] = rooms_[code];
  if (!room) {
    room = std::make_unique<LiveRoom>(code, facilities_, executor());
    ++metrics().rooms;
  }
  last_used = SteadyClock::now();
  return *room;
}

LiveRoom& Shard::connect(const std::string& code, std::shared_ptr<Client> client) {
  LiveRoom& room = resident(code);
  room.connect(std::move(client));
  return room;
}

void Shard::wake(std::string code) {
  asio::post(io_, [this, code = std::move(code)] { resident(code).wake(); });
}

void Shard::evict_all() {
  asio::post(io_, [this] {
    for (const auto& [code, item] : rooms_) item.room->evict();
  });
}

void Shard::begin_stop() {
  // Posted, so that commits which have already finished are announced first.
  asio::post(io_, [this] {
    if (!std::exchange(stopping_, true)) io_.stop();
  });
}

void Shard::join() {
  if (thread_.joinable()) thread_.join();
}

void Shard::run() {
  sweep();
  io_.run();

  sweep_timer_.cancel();
  for (const auto& [code, item] : rooms_) item.room->close_for_restart();
  io_.restart();
  io_.run_for(time_to_say_goodbye);
}

/// A part at a time, by the table's buckets, so that thousands of rooms make no pause.
void Shard::sweep() {
  constexpr std::size_t rooms_a_part = 128;
  if (next_part_ == 0) parts_ = 1 + (rooms_.size() / rooms_a_part);
  const auto first_bucket = [&](std::size_t part) { return part * rooms_.bucket_count() / parts_; };
  std::vector<std::string> unwanted;
  for (std::size_t bucket = first_bucket(next_part_); bucket < first_bucket(next_part_ + 1); ++bucket) {
    for (auto item = rooms_.begin(bucket); item != rooms_.end(bucket); ++item) {
      if (!sweep_room(item->second)) unwanted.push_back(item->first);
    }
  }
  for (const std::string& code : unwanted) rooms_.erase(code);
  metrics().rooms -= std::ssize(unwanted);

  next_part_ = (next_part_ + 1) % parts_;
  // While the store fails, this is also how we learn that it works again.
  if (next_part_ == 0 && (std::exchange(clocks_are_running_, false) || facilities_.archive.is_failing())) {
    facilities_.archive.save_uptime();
  }
  sweep_timer_.expires_after(SteadyClock::duration(timing_.sweep_interval) /
                             static_cast<SteadyClock::rep>(parts_));
  sweep_timer_.async_wait([this](boost::system::error_code) {
    if (!stopping_) sweep();
  });
}

bool Shard::sweep_room(Resident& item) {
  LiveRoom& room = *item.room;
  if (room.is_deserted()) return room.exists() && SteadyClock::now() - item.last_used < timing_.linger;
  item.last_used = SteadyClock::now();
  room.sweep();
  clocks_are_running_ |= room.has_running_clock();
  return true;
}

}  // namespace mancala::server
