#include "room/hosting.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>
#include <random>

#include "room/checks.hpp"
#include "room/seating.hpp"

namespace mancala::server {
namespace {

constexpr std::size_t most_people_listed = 200;

Refusal check_may_list(const PersonId& person, const Admission& admission, const std::set<PersonId>& list) {
  if (admission.may_host(person)) return Error{"bad_message", "The host cannot be removed or muted."};
  if (list.size() < most_people_listed) return std::nullopt;
  return Error{"rate_limited",
               fmt::format("A room can remove, or mute, at most {} people.", most_people_listed)};
}

std::vector<int> seats_in_order(const RoomState& room) {
  std::vector<int> seats(room.seats.size());
  std::iota(seats.begin(), seats.end(), 0);
  return seats;
}

Refusal obey(Decision& decision, const command::Configure& configure) {
  const RoomState& room = decision.room();
  if (auto refusal = check_between_games(room)) return refusal;
  auto plan = make_plan(configure.request, decision.context().random_seed());
  if (!plan) return plan.error();

  // With fewer seats, people move up, so that as few as possible lose theirs.
  if (Match::from(plan->setup)->seats() < std::ssize(room.seats)) {
    std::vector<int> from = seats_in_order(room);
    std::stable_partition(from.begin(), from.end(),
                          [&](int seat) { return room.seats[seat] || room.reserved.contains(seat); });
    decision.record(fact::Reseated{from});
  }
  decision.record(fact::Configured{*std::move(plan)});
  return std::nullopt;
}

Refusal obey(Decision& decision, const command::Shuffle& /*shuffle*/) {
  if (auto refusal = check_between_games(decision.room())) return refusal;
  std::vector<int> from = seats_in_order(decision.room());
  std::ranges::shuffle(from, std::mt19937_64(decision.context().random_seed()));
  decision.record(fact::Reseated{from});
  return std::nullopt;
}

Refusal obey(Decision& decision, const command::Free& free) {
  const RoomState& room = decision.room();
  if (auto refusal = check_seat_exists(room, free.seat)) return refusal;
  if (auto refusal = check_between_games(room)) return refusal;
  if (room.seats[free.seat]) decision.record(fact::Stood{free.seat});
  return std::nullopt;
}

Refusal obey(Decision& decision, const command::Reserve& reserve) {
  const RoomState& room = decision.room();
  if (auto refusal = check_seat_exists(room, reserve.seat)) return refusal;
  const auto& holder = room.seats[reserve.seat];
  if (reserve.person && holder && holder->id != *reserve.person)
    return Error{"seat_taken", fmt::format("Seat {} is taken.", reserve.seat)};

  const auto kept = room.reserved.find(reserve.seat);
  if (kept == room.reserved.end() ? reserve.person.has_value() : reserve.person != kept->second)
    decision.record(fact::Reserved{reserve.seat, reserve.person});
  return std::nullopt;
}

Refusal obey(Decision& decision, const command::SeatBot& order) {
  // No person's id has a dash in it, and no two entries have the same place in the journal.
  const PersonId id = fmt::format("bot-{}", decision.room().journal_length);
  return seat_someone(decision, {id, "", order.level}, order.seat);
}

Refusal obey(Decision& decision, const command::Remove& remove) {
  const RoomState& room = decision.room();
  if (auto refusal = check_may_list(remove.person, room.admission, room.admission.removed)) return refusal;
  const std::vector<int> held = room.seats_of(remove.person);
  if (!held.empty() && room.status() == Status::Playing) {
    return Error{"bad_message", "A player cannot be removed during a game, but can be muted."};
  }
  for (const int seat : held) decision.record(fact::Stood{seat});
  if (!room.admission.removed.contains(remove.person)) decision.record(fact::Removed{remove.person});
  return std::nullopt;
}

Refusal obey(Decision& decision, const command::Mute& mute) {
  const Admission& admission = decision.room().admission;
  if (admission.muted.contains(mute.person) == mute.muted) return std::nullopt;
  if (auto refusal = mute.muted ? check_may_list(mute.person, admission, admission.muted) : std::nullopt)
    return refusal;
  decision.record(fact::Muted{mute.person, mute.muted});
  return std::nullopt;
}

Refusal obey(Decision& decision, const command::ChangeSettings& change) {
  const RoomSettings& old = decision.room().admission.settings;
  const RoomSettings settings = {
      change.is_public.value_or(old.is_public), change.spectators.value_or(old.spectators),
      change.spectator_chat.value_or(old.spectator_chat), change.previews.value_or(old.previews)};
  if (settings != old) decision.record(fact::SettingsChanged{settings});
  return std::nullopt;
}

Refusal obey(Decision& decision, const command::HandOver& hand_over) {
  if (decision.context().attendance.visit(hand_over.person) == nullptr)
    return Error{"bad_message", "That person is not here."};
  if (hand_over.person != decision.room().admission.host) decision.record(fact::Hosted{hand_over.person});
  return std::nullopt;
}

/// Whoever has been here longest, players before spectators.
const Attendance::Visit* heir_to_hosting(const RoomState& room, const Attendance& attendance) {
  const Attendance::Visit* longest = nullptr;
  for (const auto& person : room.seats) {
    const Attendance::Visit* visit = person ? attendance.visit(person->id) : nullptr;
    if (visit != nullptr && (longest == nullptr || visit->since < longest->since)) longest = visit;
  }
  return longest != nullptr || attendance.visits().empty() ? longest : &attendance.visits().front();
}

}  // namespace

Refusal decide(Decision& decision, const command::ForHost& order) {
  if (!decision.room().admission.may_host(decision.who().id))
    return Error{"not_host", "Only the host can do that."};
  return std::visit([&](const auto& alternative) { return obey(decision, alternative); }, order);
}

std::optional<Succession> next_host(const RoomState& room, const Attendance& attendance) {
  if (room.admission.host == the_server) return std::nullopt;
  const std::optional<Uptime> away_since = attendance.away_since(room.admission.host);
  const Attendance::Visit* heir = away_since ? heir_to_hosting(room, attendance) : nullptr;
  if (heir == nullptr) return std::nullopt;
  return Succession{heir->id, std::max(*away_since, heir->since) + absence_before_hosting_passes};
}

}  // namespace mancala::server
