#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <functional>
#include <map>
#include <ostream>
#include <string>
#include <vector>

#include "mancala/play.hpp"
#include "match/line.hpp"

namespace mancala {

// NOLINTNEXTLINE(readability-identifier-naming): the name that GoogleTest looks for.
void PrintTo(const Result& result, std::ostream* out);

using Traps = std::map<std::string, int>;

/// A game whose position a test can set by hand. Anything illegal throws, and so fails the test.
class Sandbox {
 public:
  explicit Sandbox(const std::string& game, const Options& options = {});

  Sandbox& set_pits(const Grid& pits);
  /// Empties every pit that is not named.
  Sandbox& set_only(const std::map<std::string, int>& pits);
  Sandbox& set_stores(const Numbers& stores);
  Sandbox& set_traps(const Traps& traps);
  Sandbox& set_turn(int seat);
  Sandbox& set_reserves(const Numbers& reserves);
  /// How many moves the game has lasted, so that any race is past.
  Sandbox& set_moves(int moves);
  Sandbox& set_idle_moves(int moves);
  Sandbox& edit(const std::function<void(Position&)>& change);
  /// Moves separated by spaces.
  Sandbox& play(const std::string& moves);

  Grid pits() const;
  int at(const std::string& pit) const;
  Numbers stores() const;
  Traps traps() const;
  /// `nobody` once the game is over.
  int turn() const;
  /// Sorted, and separated by spaces.
  std::string legal() const;
  bool over() const { return line_.position().over(); }
  int idle_moves() const { return line_.position().idle_moves; }
  Result result() const;
  /// One key of the state, as compact JSON.
  std::string state(const std::string& key) const;
  /// Those of the latest move, as JSON.
  const std::string& events() const { return events_; }
  /// The size of each handful that the seat sowed in the latest move.
  Numbers laps(int seat) const;
  /// The message with which the move would be refused; empty if it is legal.
  std::string refusal(const std::string& move) const;

 private:
  Place place(const std::string& pit) const;

  Rules rules_;
  Line line_;
  std::string events_;
};

/// The message with which the options are refused as `bad_option`; empty if they are not.
std::string option_refusal(const std::string& game, const Options& options);

}  // namespace mancala
