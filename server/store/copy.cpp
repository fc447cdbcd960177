#include "store/copy.hpp"

#include <algorithm>
#include <utility>

namespace mancala::server {

std::size_t copy_store(Store& source, Store& target) {
  if (!target.is_empty()) throw StoreError("The target already has rooms in it. Give an empty one.");
  // Times in a journal are counted from the store's uptime.
  const std::int64_t uptime = target.uptime();

  std::size_t rooms = 0;
  std::vector<Append> group;
  const auto flush = [&] {
    if (std::ranges::count(target.commit(group), false) > 0) throw StoreError("The target refused a room.");
    rooms += std::exchange(group, {}).size();
  };
  const auto copy_room = [&](Append room) {
    constexpr std::size_t rooms_a_commit = 200;
    room.room_time -= uptime;
    group.push_back(std::move(room));
    if (group.size() == rooms_a_commit) flush();
  };
  target.write_as_one([&] {
    source.read_whole(copy_room, [&](const Transfer& transfer) { target.put_transfer(transfer, 0); });
    flush();
  });
  return rooms;
}

}  // namespace mancala::server
