#pragma once

#include <functional>
#include <map>
#include <string>

#include "features/tournaments/edit.hpp"
#include "features/tournaments/standings.hpp"
#include "journal/journal.hpp"

namespace mancala::server::tournament {

Error no_such_tournament();

/// A tournament in memory, with what has been worked out from this version of it.
struct Loaded {
  Tournament event;
  std::optional<std::vector<Standing>> cached_standings;
  std::string boards;  ///< The latest document of them.
  SteadyClock::time_point boards_read_at;
  SteadyClock::time_point used_at;

  const std::vector<Standing>& standings() {
    return cached_standings ? *cached_standings : cached_standings.emplace(standings_of(event));
  }
};

/// Tournaments in the store, for one thread. Edits are optimistic: they are decided outside any transaction,
/// and stored only if no other has been meanwhile. So no server owns an event, and none can pair a round
/// twice.
class Repository {
 public:
  explicit Repository(const Journal& journal) : journal_(journal) {}

  /// As the store has it now. It stays valid until the next call.
  Expected<Loaded*> load(db::Connection& store, const std::string& code);

  /// Stores an edit with the rooms that it opens, in a transaction of its own, or returns false. `by` is for
  /// the log.
  bool save(db::Connection& store, const Edit& edit, const PersonId& by,
            const std::function<void()>& write_more = {}) const;

  /// These two need a transaction.
  static void create(db::Connection& store, const std::string& code, const Settings& settings,
                     const PersonId& organiser, const std::vector<PersonId>& deputies = {});
  /// The outbox's consumer. It is no edit, so a stream of results keeps nobody from making one.
  static void note_result(db::Connection& store, const RoomEvent& ended);

 private:
  std::vector<Append> rooms_opened_by(const Edit& edit) const;

  const Journal& journal_;
  std::map<std::string, Loaded> loaded_;
};

/// What someone's pages watch, in the feed of changes, to be called to a board.
inline std::string call_to_the_board(const PersonId& person) {
  return "board of " + person;
}

}  // namespace mancala::server::tournament
