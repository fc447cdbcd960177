#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "record/prose.hpp"
#include "record/scanner.hpp"

namespace mancala::notation {

/// Whatever a file has outside its tags and moves comes here, so that it is used, or warned of if it looks
/// like part of a game.
class Margins {
 public:
  /// Gives a warning to `game`, or if that is null to the next game or else the last.
  void skip(std::string_view text, int line, Likeness likeness, WrittenGame* game);
  /// A comment or a variation. It matters only if the game does not go on after it.
  void skip_remark(std::string_view text, int line);
  void note_move() { remarks_.clear(); }
  /// For the game whose moves come next.
  void hold(Tag tag, int line);
  const Warnings& waiting() const { return waiting_; }
  bool holds_tags() const { return !held_.empty(); }

  /// Gives a game what stood above it.
  void open(WrittenGame& game);
  /// Gives a game the loose tags so far, once its own are known.
  void label(WrittenGame& game);
  void close(WrittenGame& game);
  /// Gives the last game what stood below it.
  void finish(WrittenGame& game);

 private:
  struct Remark {
    std::string_view text;
    int line;
    Likeness likeness;
  };
  struct Held {
    Tag tag;
    int line;
  };
  void skip_held(const Held& held, WrittenGame* game);

  Warnings waiting_;
  std::vector<Remark> remarks_;
  std::vector<Held> held_;
};

}  // namespace mancala::notation
