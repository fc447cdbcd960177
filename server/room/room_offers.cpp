// What takes everyone's agreement: a draw, a takeback, a count and a rematch.

#include <algorithm>
#include <numeric>

#include "room/room.hpp"

namespace mancala::server {

Room::Refusal Room::decide(const command::Propose& propose, Step& step) {
  const auto held = seats_with_a_say(step.who, propose.what);
  if (!held) return held.error();
  if (auto refusal = propose.seq ? unless_current(*propose.seq) : std::nullopt) return refusal;

  const auto standing = offers_.find(propose.what);
  auto offer = standing == offers_.end() ? open_offer(propose.what, *held) : standing->second;
  if (!offer) return offer.error();
  const std::size_t agreed_before = offer->seats.size();
  offer->seats.insert(held->begin(), held->end());
  for (const int seat : bots_with_a_say(propose.what)) {
    if (!bot_agrees(seat, propose.what)) {
      record(fact::Declined{propose.what, seat}, step);
      return std::nullopt;
    }
    offer->seats.insert(seat);
  }

  const std::size_t needed =
      propose.what == OfferKind::Rematch ? seats_.size() : game_.seats_still_playing().size();
  if (offer->seats.size() == needed) {
    carry_out(propose.what, *offer, step);
  } else if (offer->seats.size() > agreed_before) {
    record(fact::Offered{propose.what, *offer}, step);
  }
  return std::nullopt;
}

Room::Refusal Room::decide(const command::Decline& decline, Step& step) {
  const bool is_rematch = decline.what == OfferKind::Rematch;
  const auto held = is_rematch ? held_seats(step.who, std::nullopt) : playing_seats(step.who, std::nullopt);
  if (!held) return held.error();
  // It may have lapsed while this was on its way, which comes to the same.
  const auto offer = offers_.find(decline.what);
  if (offer == offers_.end()) return std::nullopt;
  const bool is_own = offer->second.seats.contains(held->front());
  record(fact::Declined{decline.what, is_own ? std::nullopt : std::optional(held->front())}, step);
  return std::nullopt;
}

Expected<std::vector<int>> Room::seats_with_a_say(const Person& who, OfferKind kind) const {
  if (kind != OfferKind::Rematch) return playing_seats(who, std::nullopt);
  auto held = held_seats(who, std::nullopt);
  if (!held && hosts_only_bots(who)) held = std::vector<int>();
  if (!held) return held;
  if (auto refusal = unless_between_games()) return *refusal;
  if (first_free_seat())
    return Error{"not_playing", "A seat is free. The next game starts when it is taken."};
  return held;
}

Expected<Offer> Room::open_offer(OfferKind kind, const std::vector<int>& askers) const {
  if (kind == OfferKind::Takeback) {
    const auto moves_kept = game_.start_of_last_turn(askers);
    if (!moves_kept) return Error{"bad_message", "You have no move to take back."};
    return Offer{.moves_kept = *moves_kept};
  }
  if (kind != OfferKind::Rematch && seats_.size() == 1)
    return Error{"bad_message", "A solitaire is only won or lost."};
  return Offer();
}

void Room::carry_out(OfferKind kind, const Offer& offer, Step& step) {
  switch (kind) {
    case OfferKind::Draw: return record(fact::Concluded{game_.seats_still_playing(), "agreed"}, step);
    case OfferKind::Takeback: return record(fact::TookBack{offer.moves_kept}, step);
    case OfferKind::Count: return record(fact::Counted{}, step);
    case OfferKind::Rematch: break;
  }
  if (status() == Status::Over) {
    // Seat 0 always starts, so it is the people who move round.
    std::vector<int> from(seats_.size());
    std::iota(from.begin(), from.end() - 1, 1);
    record(fact::Reseated{from}, step);
  }
  start_game(static_cast<int>(seats_.size()), step);
}

/// Only a draw outlives a move, and only as the mover's own offer.
void Room::lapse_offers_after_move(int seat) {
  auto draw = offers_.extract(OfferKind::Draw);
  offers_.clear();
  declined_.reset();
  if (!draw) return;
  std::erase_if(draw.mapped().seats,
                [&](int offerer) { return seats_.at(offerer)->id != seats_.at(seat)->id; });
  if (!draw.mapped().seats.empty()) offers_.insert(std::move(draw));
}

}  // namespace mancala::server
