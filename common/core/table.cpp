#include "core/table.hpp"

#include <algorithm>

namespace mancala {

void Table::lift_cowries(Place from, int cowries) {
  in_hand_ = cowries;
  if (events_ != nullptr) report_lift(from, true);
}

void Table::drop_cowrie(Place pit) {
  --in_hand_;
  if (events_ != nullptr) report_drop(pit);
}

void Table::capture(Place from, Seat seat, int seeds) {
  if (seeds == 0) return;
  transfer(event::Transfer::Kind::Capture, from, store_of(seat), seeds);
  position_.last_capturer = seat;
  mark_progress();
}

void Table::capture_into_hand(Place from) {
  if (position_[from] > 0) mark_progress();
  transfer(event::Transfer::Kind::Capture, from, the_hand, position_[from]);
}

void Table::gather(Place from, Seat seat) {
  transfer(event::Transfer::Kind::Gather, from, store_of(seat), position_[from]);
}

void Table::carry(Place from, Place to, int seeds) {
  transfer(event::Transfer::Kind::Carry, from, to, seeds);
}

void Table::transfer(event::Transfer::Kind kind, Place from, Place to, int seeds) {
  if (seeds == 0) return;
  add(from, -seeds);
  add(to, seeds);
  if (events_ == nullptr) return;
  const auto during = in_hand_ > 0 ? std::get<event::Lap>((*events_)[lap_event_]).path.size() : 0;
  events_->emplace_back(event::Transfer{kind, from, to, seeds, static_cast<int>(during)});
}

void Table::make_trap(Place pit, Seat seat) {
  position_.set_trap(pit, seat);
  mark_progress();
  if (events_ != nullptr) events_->emplace_back(event::Trap{pit, seat});
}

void Table::remove_trap(Place pit) {
  position_.set_trap(pit, nobody);
  if (events_ != nullptr) events_->emplace_back(event::Trap{pit, nobody});
}

void Table::report_new_board(std::string_view why) {
  if (events_ != nullptr) events_->emplace_back(event::NewBoard{why, position_});
}

void Table::report_mandarin(Place end, Seat seat) {
  if (events_ != nullptr) events_->emplace_back(event::Mandarin{end, seat});
}

void Table::report_turn(event::Turn::Kind kind, Seat seat) {
  if (events_ != nullptr) events_->emplace_back(event::Turn{kind, seat});
}

void Table::report_lift(Place from, bool cowries) {
  lap_event_ = events_->size();
  events_->emplace_back(
      event::Lap{.seat = position_.turn, .from = from, .seeds = in_hand_, .cowries = cowries});
  std::get<event::Lap>(events_->back()).path.reserve(in_hand_);
}

void Table::report_drop(Place place) {
  std::get<event::Lap>((*events_)[lap_event_]).path.push_back(place);
}

bool Table::position_has_occurred_before() const {
  if (progressed_) return false;
  // Progress cannot be undone, so only the positions since then can come again.
  const Past recent = past_.last(std::min<std::size_t>(past_.size(), position_.idle_moves + 1));
  return std::ranges::find(recent, position_.repetition_key()) != recent.end();
}

void Table::finish(Reason reason, SeatSet winners) {
  position_.reason = reason;
  position_.winners = winners;
  // Nobody moves again or is passed over in a game that has ended.
  if (events_ != nullptr) {
    std::erase_if(*events_, [](const Event& item) { return std::holds_alternative<event::Turn>(item); });
  }
}

}  // namespace mancala
