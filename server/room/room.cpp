#include "room/room.hpp"

#include <stdexcept>
#include <utility>

#include "room/overloaded.hpp"

namespace mancala::server {

Room::Room(const fact::Opened& opened)
    : setup_(opened.setup),
      is_public_(opened.is_public),
      host_(opened.host),
      game_(setup_),
      seats_(game_.match().seats()) {}

Room Room::replay(std::span<const Entry> journal) {
  const auto* opened = journal.empty() ? nullptr : std::get_if<fact::Opened>(&journal.front().fact);
  if (opened == nullptr) throw std::runtime_error("the journal does not begin by opening a room");

  Room room(*opened);
  for (const Entry& entry : journal.subspan(1)) room.apply(entry.fact);
  room.journal_length_ = journal.size();
  return room;
}

Expected<Outcome> Room::handle(const Person& who, const Command& what, const Context& context) {
  Step step{who, context};
  Refusal refusal = std::visit([&](const auto& alternative) { return decide(alternative, step); }, what);
  if (refusal) return *std::move(refusal);

  play_out_resigned_seats(step);
  journal_length_ += step.outcome.entries.size();
  return std::move(step.outcome);
}

Status Room::status() const {
  if (!game_.started()) return Status::Waiting;
  return game_.match().turn() ? Status::Playing : Status::Over;
}

std::vector<int> Room::seats_of(const PersonId& person) const {
  std::vector<int> held;
  for (int seat = 0; seat < std::ssize(seats_); ++seat) {
    if (seats_[seat] && seats_[seat]->id == person) held.push_back(seat);
  }
  return held;
}

StateUpdate Room::snapshot() const {
  StateUpdate update{.seq = seq_, .moves = game_.public_moves()};
  game_.match().append_state_json(update.state_json);
  return update;
}

void Room::record(Fact what, Step& step) {
  const Seq before = seq_;
  apply(what);
  step.outcome.entries.push_back({step.context.now, std::move(what)});
  step.outcome.room_changed = true;
  if (seq_ != before) step.outcome.states.push_back(snapshot());
}

// Apart from `record`, because only playing a move shows whether it is legal and what it does.
Room::Refusal Room::record_move(fact::Moved moved, Step& step) {
  auto played = game_.play(moved.move);
  if (!played) return played.error();

  StateUpdate update{.seq = ++seq_};
  game_.match().append_state_json(update.state_json);
  if (played->reveals_secret) update.moves = game_.public_moves();
  update.last = *std::move(played);

  step.outcome.entries.push_back({step.context.now, std::move(moved)});
  step.outcome.states.push_back(std::move(update));
  if (status() == Status::Over) step.outcome.room_changed = true;
  return std::nullopt;
}

void Room::apply(const Fact& what) {
  const Overloaded change{
      [](const fact::Opened&) { throw std::runtime_error("the room is opened twice"); },
      [&](const fact::Sat& sat) { seats_.at(sat.seat) = sat.person; },
      [&](const fact::Stood& stood) { seats_.at(stood.seat).reset(); },
      [&](const fact::Renamed& renamed) {
        for (const int seat : seats_of(renamed.person.id)) seats_[seat] = renamed.person;
        // A finished game keeps the names that it ended with.
        if (status() == Status::Playing) game_.rename(renamed.person);
      },
      [&](const fact::Started& started) {
        std::vector<Person> people;
        people.reserve(seats_.size());
        for (const auto& person : seats_) people.push_back(person.value());
        game_ = HostedGame(started.setup, started.record_id, people);
        ++seq_;
      },
      [&](const fact::Moved& moved) {
        if (auto played = game_.play(moved.move); !played) throw std::runtime_error(played.error().message);
        ++seq_;
      },
      [&](const fact::Withdrew& withdrew) {
        game_.withdraw(withdrew.seat);
        ++seq_;
      },
      [&](const fact::Concluded& concluded) {
        game_.conclude(concluded);
        ++seq_;
      },
  };
  std::visit(change, what);
}

}  // namespace mancala::server
