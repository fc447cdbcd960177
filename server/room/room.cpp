// How a decision becomes journal entries and states.

#include "room/room.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

namespace mancala::server {
namespace {

bool is_allowed_when_worn_out(const Command& what) {
  return std::holds_alternative<command::Enter>(what) || std::holds_alternative<command::Play>(what) ||
         std::holds_alternative<command::Resign>(what) || std::holds_alternative<command::Claim>(what);
}

}  // namespace

Room::Room(const fact::Opened& opened)
    : plan_(opened.plan),
      admission_{.host = opened.host, .settings = {.is_public = opened.is_public}},
      game_(plan_.setup, plan_.clock),
      seats_(game_.match().seats()),
      series_{std::vector<int>(seats_.size())} {}

Room Room::replay(std::span<const Entry> journal) {
  const auto* opened = journal.empty() ? nullptr : std::get_if<fact::Opened>(&journal.front().fact);
  if (opened == nullptr) throw std::runtime_error("the journal does not begin by opening a room");

  Room room(*opened);
  for (const Entry& entry : journal.subspan(1)) {
    room.apply(entry.fact);
    if (entry.clocks) room.game_.set_clocks(*entry.clocks);
  }
  room.journal_length_ = journal.size();
  return room;
}

Expected<Outcome> Room::handle(const Person& who, const Command& what, const Context& context) {
  const bool is_worn_out = journal_length_ >= longest_journal;
  if (is_worn_out && !is_allowed_when_worn_out(what)) {
    return Error{"rate_limited", "This room has had all the play that one room can hold. Make a new one."};
  }
  // Coming in with a name or for a seat would add to the journal too.
  if (is_worn_out && std::holds_alternative<command::Enter>(what)) {
    if (auto refusal = unless_admitted(who.id)) return *std::move(refusal);
    return Outcome();
  }
  Step step{who, context};
  Refusal refusal = std::visit([&](const auto& alternative) { return decide(alternative, step); }, what);
  if (refusal) return *std::move(refusal);
  return finish(step);
}

std::optional<Uptime> Room::deadline(const Attendance& attendance) const {
  return earlier(game_.flag_falls_at(), hosting_passes_at(attendance));
}

Outcome Room::tick(const Context& context) {
  const Person nobody;
  Step step{nobody, context};
  const auto has_come = [&](std::optional<Uptime> moment) { return moment && *moment <= context.now; };
  if (has_come(game_.flag_falls_at())) record(game_.exit_of(*game_.running_clock(), Exit::OutOfTime), step);
  if (has_come(hosting_passes_at(context.attendance)))
    record(fact::Hosted{next_host(context.attendance)->id}, step);
  return finish(step);
}

Outcome Room::finish(Step& step) {
  journal_length_ += step.outcome.entries.size();
  return std::move(step.outcome);
}

Status Room::status() const {
  if (!game_.started()) return Status::Waiting;
  return game_.match().turn() ? Status::Playing : Status::Over;
}

StateUpdate Room::snapshot(Uptime now) const {
  StateUpdate update = state_update(now);
  update.moves = game_.public_moves();
  return update;
}

StateUpdate Room::state_update(Uptime now) const {
  constexpr std::size_t usual_state_bytes = 256;
  StateUpdate update{.seq = seq_};
  update.state_json.reserve(usual_state_bytes);
  game_.match().append_state_json(update.state_json);
  update.clocks = clock_faces(now);
  update.abortable = status() == Status::Playing && !game_.is_under_way();
  return update;
}

std::optional<ClockFaces> Room::clock_faces(Uptime now) const {
  auto clocks = game_.clocks_at(now);
  if (!clocks) return std::nullopt;
  return ClockFaces{std::move(clocks->left), game_.running_clock(), clocks->from - now};
}

void Room::record(Fact what, Step& step) {
  const Uptime now = step.context.now;
  const Seq before = seq_;
  const bool was_playing = status() == Status::Playing;
  std::optional<Clocks> clocks = game_.clocks_at(now);
  apply(what);

  if (seq_ == before || !was_playing) clocks.reset();
  if (clocks && std::holds_alternative<fact::TookBack>(what)) {
    clocks = Clocks{game_.time_at_start_of_turn(), now + lag_allowance};
  }
  if (clocks) game_.set_clocks(*clocks);

  Outcome& outcome = step.outcome;
  outcome.entries.push_back({step.context.date, std::move(what), std::move(clocks)});
  outcome.room_changed = true;
  if (seq_ == before) return;
  // Nobody needs to see the steps of a change that was not a move.
  if (!outcome.states.empty() && !outcome.states.back().last) outcome.states.pop_back();
  outcome.states.push_back(snapshot(now));
}

// Apart from `record`, because only playing a move shows whether it is legal and what it does.
Room::Refusal Room::record_move(fact::Moved moved, Step& step) {
  const Uptime now = step.context.now;
  const Offers offers_before = offers_;
  const bool was_declined = declined_.has_value();
  const bool was_running = game_.running_clock().has_value();
  std::optional<Clocks> clocks = game_.clocks_at(now);
  auto played = apply_move(moved);
  if (!played) return played.error();

  if (clocks) {
    if (played->ends_turn_of && was_running)
      clocks->left[*played->ends_turn_of] += game_.control()->increment;
    // A bot may answer while the move before is still being shown.
    const Uptime shown_from = std::max(moved.automatic ? clocks->from : now, now + lag_allowance);
    clocks->from = shown_from + showing_allowance(played->report.seeds_sown);
    game_.set_clocks(*clocks);
  }
  next_bot_move_ = moved.automatic ? now + showing_allowance(played->report.seeds_sown) : now;

  StateUpdate update = played->reveals_secret ? snapshot(now) : state_update(now);
  update.last = *std::move(played);
  step.outcome.entries.push_back({step.context.date, std::move(moved), std::move(clocks)});
  step.outcome.states.push_back(std::move(update));
  step.outcome.room_changed |= status() == Status::Over || offers_ != offers_before || was_declined;
  return std::nullopt;
}

}  // namespace mancala::server
