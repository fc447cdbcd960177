#pragma once

#include <list>
#include <optional>
#include <string_view>
#include <unordered_map>

#include "room/person.hpp"
#include "util/time.hpp"

namespace mancala::server {

/// Who is connected to a room, and since when. It is not journalled.
class Attendance {
 public:
  struct Visit {
    PersonId id;
    Uptime since;
  };

  /// Those who have not been seen count as away since `start`.
  explicit Attendance(Uptime start = {}) : start_(start) {}
  Attendance(const Attendance&) = delete;
  Attendance& operator=(const Attendance&) = delete;

  void arrive(const PersonId& id, Uptime now) {
    if (visit_of_.contains(id)) return;
    const auto visit = visits_.insert(visits_.end(), {id, now});
    visit_of_.emplace(visit->id, visit);
  }

  void leave(const PersonId& id, Uptime now) {
    const auto node = visit_of_.extract(id);
    if (!node) return;
    left_at_[id] = now;
    visits_.erase(node.mapped());
  }

  /// Keeps the list of absences short.
  template <class Predicate>
  void forget_absences_unless(Predicate matters) {
    std::erase_if(left_at_, [&](const auto& absence) { return !matters(absence.first); });
  }

  /// Null for someone who is away.
  const Visit* visit(const PersonId& id) const {
    const auto found = visit_of_.find(id);
    return found == visit_of_.end() ? nullptr : &*found->second;
  }

  /// None for someone who is here.
  std::optional<Uptime> away_since(const PersonId& id) const {
    if (visit_of_.contains(id)) return std::nullopt;
    const auto found = left_at_.find(id);
    return found == left_at_.end() ? start_ : found->second;
  }

  Uptime start() const { return start_; }
  /// In order of arrival.
  const std::list<Visit>& visits() const { return visits_; }

 private:
  Uptime start_;
  std::list<Visit> visits_;
  std::unordered_map<std::string_view, std::list<Visit>::iterator> visit_of_;  // By the visit's own id.
  std::unordered_map<PersonId, Uptime> left_at_;
};

}  // namespace mancala::server
