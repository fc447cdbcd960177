// What each fact does to a room, when it is decided and whenever the journal is replayed.

#include <stdexcept>
#include <utility>

#include "room/overloaded.hpp"
#include "room/room.hpp"

namespace mancala::server {

void Room::apply(const Fact& what) {
  const auto line_up_changed = [&] {
    series_ = {std::vector<int>(seats_.size())};
    offers_.clear();
    declined_.reset();
  };
  const Overloaded change{
      [](const fact::Opened&) { throw std::runtime_error("the room is opened twice"); },
      [&](const fact::Sat& sat) {
        seats_.at(sat.seat) = sat.person;
        line_up_changed();
      },
      [&](const fact::Stood& stood) {
        seats_.at(stood.seat).reset();
        line_up_changed();
      },
      [&](const fact::Renamed& renamed) {
        for (const int seat : seats_of(renamed.person.id)) seats_[seat] = renamed.person;
        // A finished game keeps the names that it ended with.
        if (status() == Status::Playing) game_.rename(renamed.person);
      },
      [&](const fact::Started& started) {
        games_on_layout_ = started.setup.options == plan_.setup.options ? games_on_layout_ + 1 : 1;
        plan_.setup = started.setup;
        set_up_board();
        std::vector<Person> people;
        people.reserve(seats_.size());
        for (const auto& person : seats_) people.push_back(person.value());
        game_.start(started.record_id, people);
        previous_game_.reset();
      },
      [&](const fact::Moved& moved) {
        if (auto played = apply_move(moved); !played) throw std::runtime_error(played.error().message);
      },
      [&](const fact::Withdrew& withdrew) {
        game_.withdraw(withdrew.seat);
        game_changed();
      },
      [&](const fact::Concluded& concluded) {
        game_.conclude(concluded);
        game_changed();
      },
      [&](const fact::Counted&) {
        game_.count_out();
        game_changed();
      },
      [&](const fact::TookBack& took_back) {
        game_.take_back(took_back.moves_kept);
        game_changed();
      },
      [&](const fact::Offered& offered) {
        offers_[offered.what] = offered.offer;
        declined_.reset();
      },
      [&](const fact::Declined& declined) {
        offers_.erase(declined.what);
        declined_ = declined.seat ? std::optional(declined) : std::nullopt;
      },
      [&](const fact::Configured& configured) {
        plan_ = configured.plan;
        games_on_layout_ = 0;
        set_up_board();
        seats_.resize(game_.match().seats());
        line_up_changed();
      },
      [&](const fact::Reseated& reseated) {
        reseat(reseated.from);
        set_up_board();
      },
      [&](const fact::SettingsChanged& changed) { admission_.settings = changed.settings; },
      [&](const fact::Hosted& hosted) { admission_.host = hosted.person; },
      [&](const fact::Removed& removed) { admission_.removed.insert(removed.person); },
      [&](const fact::Muted& muted) {
        admission_.muted.erase(muted.person);
        if (muted.muted) admission_.muted.insert(muted.person);
      },
  };
  std::visit(change, what);
}

Expected<PublicMove> Room::apply_move(const fact::Moved& moved) {
  auto played = game_.play(moved.move);
  if (!played) return played;
  if (status() == Status::Over) {
    game_changed();
  } else {
    ++seq_;
    lapse_offers_after_move(moved.seat);
  }
  return played;
}

void Room::reseat(const std::vector<int>& from) {
  const auto old_seats = std::exchange(seats_, std::vector<std::optional<Person>>(seats_.size()));
  const auto old_wins = series_.wins;
  for (std::size_t seat = 0; seat < seats_.size(); ++seat) {
    seats_[seat] = old_seats.at(from.at(seat));
    series_.wins[seat] = old_wins.at(from[seat]);
  }
}

void Room::set_up_board() {
  HostedGame finished = std::exchange(game_, HostedGame(plan_.setup, plan_.clock));
  if (finished.started()) previous_game_ = std::move(finished);
  game_changed();
}

void Room::game_changed() {
  ++seq_;
  offers_.clear();
  declined_.reset();
  bots_expecting_to_win_.clear();
  const std::optional<Result> result = game_.match().result();
  if (!result || result->reason == "abort") return;
  ++series_.games;
  constexpr std::size_t most_records = 100;
  if (series_.records.size() == most_records) series_.records.erase(series_.records.begin());
  series_.records.push_back(game_.record_id());
  if (result->winners.size() == 1) ++series_.wins.at(result->winners.front());
  if (result->winners.size() > 1) ++series_.draws;
}

}  // namespace mancala::server
