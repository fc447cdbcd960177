#pragma once

#include <map>
#include <utility>

#include <ranges>
#include "features/tournaments/tournament.hpp"

namespace mancala::server::tournament {

/// A line of the log that everyone can read.
struct Deed {
  std::string action;
  int round = 0;
  std::vector<PersonId> people;
  std::vector<double> numbers;
};

/// A change in the making. It works on the tournament itself, since an arena's is too large to copy, and puts
/// it back when it is destroyed: a tournament in memory changes for good only by reading the store.
class Edit {
 public:
  Edit(Tournament& event, Time now)
      : event_(event),
        now_(now),
        old_progress_(event.progress),
        old_entrants_(event.entrants.size()),
        old_pairings_(event.pairings.size()) {}
  Edit(const Edit&) = delete;
  Edit& operator=(const Edit&) = delete;
  ~Edit() {
    event_.progress = std::move(old_progress_);
    for (auto& [number, entrant] : entrants_) event_.entrants[number] = std::move(entrant);
    for (auto& [number, pairing] : pairings_) event_.pairings[number] = std::move(pairing);
    event_.entrants.erase(event_.entrants.begin() + static_cast<std::ptrdiff_t>(old_entrants_),
                          event_.entrants.end());
    event_.pairings.erase(event_.pairings.begin() + static_cast<std::ptrdiff_t>(old_pairings_),
                          event_.pairings.end());
  }

  /// As the edit has left it so far.
  const Tournament& event() const { return event_; }
  Time now() const { return now_; }

  Progress& progress() { return event_.progress; }
  /// One past the last adds one.
  Entrant& entrant(int number) { return touch(event_.entrants, entrants_, number); }
  Pairing& pairing(int number) { return touch(event_.pairings, pairings_, number); }
  Entrant& add_entrant() { return entrant(static_cast<int>(event_.entrants.size())); }
  Pairing& add_pairing() { return pairing(static_cast<int>(event_.pairings.size())); }
  void log(std::string action, std::vector<PersonId> people = {}, std::vector<double> numbers = {},
           int round = 0) {
    deeds_.push_back({std::move(action), round > 0 ? round : event_.progress.round, std::move(people),
                      std::move(numbers)});
  }
  /// Asks to be advanced again by then.
  void wake_at(Time time) { due_at_ = std::min(due_at_.value_or(time), time); }

  auto changed_entrants() const { return entrants_ | std::views::keys; }
  auto changed_pairings() const { return pairings_ | std::views::keys; }
  bool is_new_pairing(int number) const { return std::cmp_greater_equal(number, old_pairings_); }
  const std::vector<Deed>& deeds() const { return deeds_; }
  std::optional<Time> due_at() const { return due_at_; }
  bool changes_anything() const {
    return event_.progress != old_progress_ || !entrants_.empty() || !pairings_.empty() || !deeds_.empty();
  }

 private:
  template <class Item>
  static Item& touch(std::vector<Item>& items, std::map<int, Item>& originals, int number) {
    if (number == std::ssize(items)) items.emplace_back();
    originals.try_emplace(number, items.at(number));
    return items[number];
  }

  Tournament& event_;
  Time now_;
  Progress old_progress_;
  std::size_t old_entrants_;
  std::size_t old_pairings_;
  std::map<int, Entrant> entrants_;
  std::map<int, Pairing> pairings_;
  std::vector<Deed> deeds_;
  std::optional<Time> due_at_;
};

}  // namespace mancala::server::tournament
