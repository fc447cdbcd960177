#include "host/shard.hpp"

#include <boost/asio/post.hpp>
#include <utility>

namespace mancala::server {
namespace {

constexpr std::chrono::seconds time_to_say_goodbye{1};

}  // namespace

Shard::Shard(Archive& archive, ShardTiming timing)
    : archive_(archive), timing_(timing), thread_([this] { run(); }) {}

// NOLINTNEXTLINE(bugprone-exception-escape): with no memory left to post a stop, terminating is right.
Shard::~Shard() {
  begin_stop();
  join();
}

LiveRoom& Shard::connect(const std::string& code, std::shared_ptr<Client> client) {
  Resident& resident = rooms_[code];
  if (!resident.room) resident.room = std::make_unique<LiveRoom>(code, archive_, executor());
  resident.last_used = SteadyClock::now();
  resident.room->connect(std::move(client));
  return *resident.room;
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
  for (const auto& [code, resident] : rooms_) resident.room->close_for_restart();
  io_.restart();
  io_.run_for(time_to_say_goodbye);
}

void Shard::sweep() {
  const auto now = SteadyClock::now();
  for (auto& [code, resident] : rooms_) {
    if (resident.room->is_deserted()) continue;
    resident.last_used = now;
    resident.room->announce_spectators();
  }
  std::erase_if(rooms_, [&](const auto& item) {
    const auto& [room, last_used] = item.second;
    return room->is_deserted() && (!room->exists() || now - last_used >= timing_.linger);
  });

  sweep_timer_.expires_after(timing_.sweep_interval);
  sweep_timer_.async_wait([this](boost::system::error_code) {
    if (!stopping_) sweep();
  });
}

}  // namespace mancala::server
