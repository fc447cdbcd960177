#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "mancala/error.hpp"
#include "mancala/record.hpp"

namespace mancala {

class Line;

/// Asked between moves, to bound the work. If empty, there is no bound.
using MustStop = std::function<bool()>;

struct Result {
  std::vector<int> winners;  ///< A whole team, or every tied seat; none in a lost solitaire or an abort.
  std::vector<int> scores;
  std::string reason;  ///< A key, such as `majority`.

  bool operator==(const Result&) const = default;
};

/// What a move did, for showing it.
struct MoveReport {
  std::string events_json;  ///< A JSON array.
  int seeds_sown = 0;       ///< A measure of how long it takes to show.
};

/// One game being played. Seats count from 0. A value: copies are independent, and each is for one
/// thread at a time.
class Match {
 public:
  /// Sets the game up and plays the record's moves. Options left out take their defaults; a random
  /// layout must be given (see `complete_options`). Fails with `unknown_game`, `bad_option` or
  /// `illegal_move`.
  static Expected<Match> from(const Record& record);
  /// The same, but asks before each move, and fails with `rate_limited` when told to stop.
  static Expected<Match> from(const Record& record, const MustStop& must_stop);

  Match(const Match& other);
  Match(Match&& other) noexcept;
  Match& operator=(const Match& other);
  Match& operator=(Match&& other) noexcept;
  ~Match();

  int seats() const;
  /// The team of each seat; empty if everyone plays alone.
  std::vector<int> teams() const;
  /// The seat to move; none once the game is over.
  std::optional<int> turn() const;
  /// The seat whose turn it is. That is the seat to move, unless the turn has put a question to another.
  std::optional<int> turn_owner() const;
  std::vector<std::string> legal_moves() const;
  /// Teammates share one.
  std::vector<int> scores() const;
  std::optional<Result> result() const;
  /// Is it over, with winners who are not all of one team?
  bool drawn() const;
  /// Does the seat, or its team, hold half of all the seeds or more in store, for good?
  bool has_half_stored(int seat) const;

  /// The game so far, with its revision and every option. It holds secret moves in the clear.
  const Record& record() const;
  /// Move `index` as anyone may see it: `?` while it is secret.
  std::string_view public_move(std::size_t index) const;

  /// Plays a move for the seat whose turn it is, or fails with `illegal_move` and changes nothing.
  [[nodiscard]] std::optional<Error> play(std::string_view move);
  /// The same, and reports what happened.
  [[nodiscard]] std::optional<Error> play(std::string_view move, MoveReport& report);

  /// Ends the game off the board, as a resignation does. Seeds stay where they are.
  /// `reason` is a key of lower-case letters and dashes. A winner's partners win too.
  void conclude(std::vector<int> winners, std::string reason);
  /// Ends the game now, scored as the rule on endless play would score it, with the reason `count`.
  void count_out();
  /// Bars a seat from winning, unless it has a team. Its moves must still be played; the best of the others
  /// wins.
  void withdraw(int seat);
  /// Goes back to the position after `move_count` moves and undoes an early end, but not `withdraw`.
  void rewind(std::size_t move_count);

  /// For a game that someone designed, its rules in plain sentences; otherwise empty.
  std::vector<std::string> generated_rules() const;

  /// Appends the state as a JSON object, without building a tree.
  void append_state_json(std::string& out) const;
  /// Appends the description of the board as a JSON object.
  void append_board_json(std::string& out) const;

 private:
  friend const Line& line_of(const Match& match);

  struct Impl;
  explicit Match(std::unique_ptr<Impl> impl);
  std::unique_ptr<Impl> impl_;
};

}  // namespace mancala
