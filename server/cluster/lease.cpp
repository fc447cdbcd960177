#include "cluster/lease.hpp"

namespace mancala::server {

ServerId Lease::take(const Peer& self, Uptime now) {
  const auto taken = store_->query(R"(
      WITH added AS (INSERT INTO servers (uptime) VALUES ($1) RETURNING id)
      INSERT INTO leases (server, address, secret) SELECT id, $2, $3 FROM added RETURNING server)",
                                   millis_of(now), self.address, self.secret);
  return me_ = taken.at(0).number(0);
}

std::optional<std::vector<Peer>> Lease::renew(Uptime now, const std::string& live_rooms) {
  const auto leases =
      store_->query(R"(
      SELECT server, address, secret, live_rooms, renewed < clock_timestamp() - $4::interval / 4
      FROM extend_lease($1, $2, $3, $4))",
                    me_, millis_of(now), live_rooms, std::to_string(term_.count()) + " milliseconds");
  if (leases.empty()) return std::nullopt;
  std::vector<Peer> peers;
  for (const db::Row& row : leases) {
    if (row.number(0) != me_)
      peers.push_back({row.number(0), row.text(1), row.text(2), row.text(3), row.number(4) != 0});
  }
  return peers;
}

std::size_t Lease::adopt_rooms(Uptime now, std::size_t most) {
  return store_->query("SELECT adopt_rooms($1, $2, $3)", me_, millis_of(now), most).at(0).number(0);
}

void Lease::give_up(Uptime now) {
  store_->execute(R"(
      WITH ended AS (DELETE FROM leases WHERE server = $1 RETURNING server)
      UPDATE servers SET uptime = greatest(uptime, $2) WHERE id IN (SELECT server FROM ended))",
                  me_, millis_of(now));
}

}  // namespace mancala::server
