#include "journal/deadlines.hpp"

namespace mancala::server {

std::vector<RoomDeadline> list_deadlines(db::Connection& store, ServerId owner, std::size_t most,
                                         const std::optional<RoomDeadline>& after) {
  const auto rows =
      store.query(R"(
      SELECT code, room, due FROM deadlines JOIN rooms ON id = room
      WHERE server = $1 AND (due, room) > ($2, $3) ORDER BY due, room LIMIT $4)",
                  owner, millis_of(after ? after->due : Uptime::min()), after ? after->room : 0, most);
  std::vector<RoomDeadline> deadlines;
  deadlines.reserve(rows.size());
  for (const db::Row& row : rows)
    deadlines.push_back({row.text(0), row.number(1), Uptime(Millis(row.number(2)))});
  return deadlines;
}

}  // namespace mancala::server
