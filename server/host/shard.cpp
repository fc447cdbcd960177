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

void Shard::sweep() {
  const auto now = SteadyClock::now();
  bool clocks_are_running = false;
  for (auto& [code, item] : rooms_) {
    if (item.room->is_deserted()) continue;
    item.last_used = now;
    item.room->sweep();
    clocks_are_running |= item.room->has_running_clock();
  }
  // While the store fails, this is also how we learn that it works again.
  if (clocks_are_running || facilities_.archive.is_failing()) facilities_.archive.save_uptime();
  const std::size_t unloaded = std::erase_if(rooms_, [&](const auto& item) {
    const auto& [room, last_used] = item.second;
    return room->is_deserted() && (!room->exists() || now - last_used >= timing_.linger);
  });
  metrics().rooms -= static_cast<std::int64_t>(unloaded);

  sweep_timer_.expires_after(timing_.sweep_interval);
  sweep_timer_.async_wait([this](boost::system::error_code) {
    if (!stopping_) sweep();
  });
}

}  // namespace mancala::server
