#include "room/server_orders.hpp"

#include <algorithm>
#include "room/fixtures.hpp"

namespace mancala::server {
namespace {

void follow_order(Decision& decision, const command::Replace& replace) {
  const RoomState& room = decision.room();
  const auto differs = [&](int seat) { return room.seats[seat] != replace.person; };
  const bool has_rights = room.admission.is_in_charge(replace.former) || room.seat_kept_for(replace.former);
  if (std::ranges::any_of(room.seats_of(replace.former), differs) ||
      (has_rights && replace.former != replace.person.id))
    decision.record(fact::Replaced{replace.former, replace.person});
}

void follow_order(Decision& decision, const command::Unname& unname) {
  const RoomState& room = decision.room();
  for (const PersonId& id : unname.people) {
    const auto is_named = [&](const Person& person) { return person.id == id && !person.name.empty(); };
    const auto shows_name = [&](int seat) {
      return is_named(room.game.player(seat)) || (room.seats[seat] && is_named(*room.seats[seat]));
    };
    if (std::ranges::any_of(room.game.seats(), shows_name)) decision.record(fact::Unnamed{id});
  }
}

void follow_order(Decision& decision, const command::Dismiss& dismiss) {
  const RoomState& room = decision.room();
  for (const PersonId& id : dismiss.people) {
    for (const int seat : room.seats_of(id)) {
      if (room.status() == Status::Playing && !room.game.has_resigned(seat))
        decision.record(room.game.exit_of(seat, Exit::Abandoned));
    }
    if (room.status() == Status::Playing) continue;
    for (const int seat : room.seats_of(id)) decision.record(fact::Stood{seat});
  }
}

void follow_order(Decision& decision, const command::Close& close) {
  const RoomState& room = decision.room();
  const bool was_accepted = close.why == Closure::Declined && !room.latest_record_id.empty();
  if (room.admission.closed || was_accepted) return;
  if (room.status() == Status::Playing) decision.record(fact::Concluded{{}, "abort"});
  for (const int seat : room.game.seats()) {
    if (room.seats[seat]) decision.record(fact::Stood{seat});
  }
  decision.record(fact::Closed{close.why});
}

void follow_order(Decision& /*decision*/, const command::ReadChat& /*read*/) {}

void follow_order(Decision& decision, const command::Direct& order) {
  direct(decision, order);
}

}  // namespace

Refusal decide(Decision& decision, const command::ForServer& order) {
  std::visit([&](const auto& alternative) { follow_order(decision, alternative); }, order);
  return std::nullopt;
}

}  // namespace mancala::server
