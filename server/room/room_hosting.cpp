// What the host may do, whom the room admits, and who hosts next.

#include <fmt/format.h>

#include <algorithm>
#include <numeric>
#include <random>

#include "room/room.hpp"

namespace mancala::server {
namespace {

constexpr std::size_t most_people_listed = 200;

Room::Refusal unless_may_list(const PersonId& person, const Admission& admission,
                              const std::set<PersonId>& list) {
  if (person == admission.host) return Error{"bad_message", "The host cannot be removed or muted."};
  if (list.size() < most_people_listed) return std::nullopt;
  return Error{"rate_limited",
               fmt::format("A room can remove, or mute, at most {} people.", most_people_listed)};
}

}  // namespace

Room::Refusal Room::decide(const command::ForHost& order, Step& step) {
  if (step.who.id != admission_.host) return Error{"not_host", "Only the host can do that."};
  return std::visit([&](const auto& alternative) { return obey(alternative, step); }, order);
}

Room::Refusal Room::obey(const command::Configure& configure, Step& step) {
  if (auto refusal = unless_between_games()) return refusal;
  auto plan = make_plan(configure.request, step.context.random_seed());
  if (!plan) return plan.error();

  // With fewer seats, people move up, so that as few as possible lose theirs.
  if (Match::from(plan->setup)->seats() < std::ssize(seats_)) {
    std::vector<int> from(seats_.size());
    std::iota(from.begin(), from.end(), 0);
    std::stable_partition(from.begin(), from.end(), [&](int seat) { return seats_[seat].has_value(); });
    record(fact::Reseated{from}, step);
  }
  record(fact::Configured{*std::move(plan)}, step);
  return std::nullopt;
}

Room::Refusal Room::obey(const command::Shuffle& /*shuffle*/, Step& step) {
  if (auto refusal = unless_between_games()) return refusal;
  std::vector<int> from(seats_.size());
  std::iota(from.begin(), from.end(), 0);
  std::ranges::shuffle(from, std::mt19937_64(step.context.random_seed()));
  record(fact::Reseated{from}, step);
  return std::nullopt;
}

Room::Refusal Room::obey(const command::Free& free, Step& step) {
  if (auto refusal = unless_seat_exists(free.seat)) return refusal;
  if (auto refusal = unless_between_games()) return refusal;
  if (seats_[free.seat]) record(fact::Stood{free.seat}, step);
  return std::nullopt;
}

Room::Refusal Room::obey(const command::Remove& remove, Step& step) {
  if (auto refusal = unless_may_list(remove.person, admission_, admission_.removed)) return refusal;
  const std::vector<int> held = seats_of(remove.person);
  if (!held.empty() && status() == Status::Playing) {
    return Error{"bad_message", "A player cannot be removed during a game, but can be muted."};
  }
  for (const int seat : held) record(fact::Stood{seat}, step);
  if (!admission_.removed.contains(remove.person)) record(fact::Removed{remove.person}, step);
  return std::nullopt;
}

Room::Refusal Room::obey(const command::Mute& mute, Step& step) {
  if (admission_.muted.contains(mute.person) == mute.muted) return std::nullopt;
  if (auto refusal = mute.muted ? unless_may_list(mute.person, admission_, admission_.muted) : std::nullopt)
    return refusal;
  record(fact::Muted{mute.person, mute.muted}, step);
  return std::nullopt;
}

Room::Refusal Room::obey(const command::ChangeSettings& change, Step& step) {
  const RoomSettings& old = admission_.settings;
  const RoomSettings settings = {
      change.is_public.value_or(old.is_public), change.spectators.value_or(old.spectators),
      change.spectator_chat.value_or(old.spectator_chat), change.previews.value_or(old.previews)};
  if (settings != old) record(fact::SettingsChanged{settings}, step);
  return std::nullopt;
}

Room::Refusal Room::obey(const command::HandOver& hand_over, Step& step) {
  if (step.context.attendance.visit(hand_over.person) == nullptr)
    return Error{"bad_message", "That person is not here."};
  if (hand_over.person != admission_.host) record(fact::Hosted{hand_over.person}, step);
  return std::nullopt;
}

Room::Refusal Room::unless_between_games() const {
  if (status() != Status::Playing) return std::nullopt;
  return Error{"bad_message", "That must wait until the game is over."};
}

Room::Refusal Room::unless_admitted(const PersonId& person) const {
  if (admission_.removed.contains(person))
    return Error{"removed", "The host has removed you from this room."};
  // While a seat is free, anyone may come in to take it.
  if (admission_.settings.spectators || first_free_seat() || person == admission_.host ||
      !seats_of(person).empty()) {
    return std::nullopt;
  }
  return Error{"no_spectators", "Every seat is taken, and the host has turned spectators off."};
}

Room::Refusal Room::unless_may_chat(const PersonId& person) const {
  if (person == admission_.host) return std::nullopt;
  if (admission_.muted.contains(person)) return Error{"muted", "The host has muted you."};
  if (admission_.settings.spectator_chat || !seats_of(person).empty()) return std::nullopt;
  return Error{"muted", "The host has turned spectators' chat off."};
}

/// Whoever has been here longest, players before spectators.
const Attendance::Visit* Room::next_host(const Attendance& attendance) const {
  const Attendance::Visit* longest = nullptr;
  for (const auto& person : seats_) {
    const Attendance::Visit* visit = person ? attendance.visit(person->id) : nullptr;
    if (visit != nullptr && (longest == nullptr || visit->since < longest->since)) longest = visit;
  }
  return longest != nullptr || attendance.visits().empty() ? longest : &attendance.visits().front();
}

std::optional<Uptime> Room::hosting_passes_at(const Attendance& attendance) const {
  const std::optional<Uptime> away_since = attendance.away_since(admission_.host);
  const Attendance::Visit* heir = away_since ? next_host(attendance) : nullptr;
  if (heir == nullptr) return std::nullopt;
  return std::max(*away_since, heir->since) + absence_before_hosting_passes;
}

}  // namespace mancala::server
