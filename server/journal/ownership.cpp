#include "journal/ownership.hpp"

namespace mancala::server {
namespace {

db::Rows leased_owner(db::Connection& store, std::string_view code) {
  return store.query(
      "SELECT server, address, secret FROM leases JOIN rooms ON owner = server WHERE code = $1", code);
}

Ownership ownership_by(const db::Rows& owners, ServerId me) {
  if (owners.empty() || owners[0].number(0) == me) return {};
  return {Peer{owners[0].number(0), owners[0].text(1), owners[0].text(2)}};
}

Ownership lock_and_take(db::Connection& store, ServerId me, Uptime now, std::string_view code) {
  return ownership_by(
      store.query("SELECT server, address, secret FROM own_room($1, $2, $3)", me, millis_of(now), code), me);
}

}  // namespace

Ownership claim_room(db::Connection& store, ServerId me, Uptime now, std::string_view code) {
  if (store.dialect() == db::Dialect::SQLite) return {};
  // Asked first, since a lock on another's room would make it refuse a move.
  Ownership ownership = ownership_by(leased_owner(store, code), me);
  return ownership.elsewhere ? ownership : lock_and_take(store, me, now, code);
}

Ownership locate_room(db::Connection& store, ServerId me, Uptime now, std::string_view code) {
  if (store.dialect() == db::Dialect::SQLite) return {};
  const db::Rows owners = leased_owner(store, code);
  return owners.empty() ? lock_and_take(store, me, now, code) : ownership_by(owners, me);
}

}  // namespace mancala::server
