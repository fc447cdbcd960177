#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "mancala/play.hpp"
#include "room/entry.hpp"
#include "room/person.hpp"

namespace mancala::server {

/// A move as everyone may see it.
struct PublicMove {
  int seat = 0;
  std::string move;
  MoveReport report;
  bool reveals_secret = false;  ///< An earlier move that read `?` can now be shown.
};

/// One of a room's games: the match, who plays it and who has given up.
class HostedGame {
 public:
  /// The start position, which nobody plays yet. Throws if the rules core refuses the setup.
  explicit HostedGame(const Record& setup);
  HostedGame(const Record& setup, std::string record_id, const std::vector<Person>& people);

  bool started() const { return !record_id_.empty(); }
  const std::string& record_id() const { return record_id_; }
  const Match& match() const { return match_; }
  const Person& player(int seat) const { return players_.at(seat).person; }
  bool has_resigned(int seat) const { return players_.at(seat).resigned; }
  std::vector<std::string> public_moves() const;

  /// What follows if this seat gives up now: `Withdrew` or `Concluded`.
  Fact resignation(int seat) const;

  /// Plays for the seat to move, or fails with `illegal_move` and changes nothing.
  Expected<PublicMove> play(std::string_view move);
  void withdraw(int seat);
  void conclude(const fact::Concluded& ending);
  void rename(const Person& person);

 private:
  struct Player {
    Person person;
    bool has_had_turn = false;
    bool resigned = false;
  };

  bool is_secret(std::size_t move_index) const;

  Match match_;
  std::string record_id_;
  std::vector<Player> players_;
  std::vector<std::size_t> secret_moves_;
};

}  // namespace mancala::server
