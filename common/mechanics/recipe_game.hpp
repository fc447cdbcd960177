#pragma once

#include <vector>

#include "core/game.hpp"
#include "mechanics/recipe.hpp"

namespace mancala {

/// Plays a recipe. A game with something peculiar to it overrides just that step.
///
/// A move runs: `sow_lap`, then `land`, and again while that relays; then `end_move`, which hands on
/// the turn and tests the endings. `land` tries a store, a trap, a new trap, a capture and a relay,
/// and stops at the first that applies.
class RecipeGame : public Game {
 public:
  explicit RecipeGame(Recipe recipe);

  Position start() const override;
  std::string resume(Position& position, const StateReader& more) const override;
  bool ends_on_repetition() const override { return ends(When::Repetition); }
  int evaluate(const Position& position, Seat seat) const override;
  void count_out(Table& table) const override;
  bool stores_are_safe(const Position& position) const override {
    return position.round == recipe_.rounds && Game::stores_are_safe(position);
  }
  Prompt prompt(const Position& position) const override;
  std::string why_illegal(const Position& position, Move move) const override;

 protected:
  enum class Next { Stop, Relay };

  /// A move's sowing and captures, played on a copy.
  struct Trial {
    Position after;
    Sowing sowing;
  };

  const Recipe& recipe() const { return recipe_; }
  const Track& track(Seat seat) const { return tracks_[seat]; }

  // Which moves are legal.
  void list_moves(const Position& position, MoveList& moves) const override;
  virtual bool can_move(const Position& position) const;
  /// The pit is on the mover's side.
  virtual bool may_lift(const Position& position, Place pit) const;
  virtual Heading heading(Seat seat, Place pit) const;
  virtual bool must_feed(const Position& position) const;
  Trial try_out(const Position& position, Move move) const;
  /// The sowings that `list_moves` starts from, before it tries any out.
  void list_lifts(const Position& position, MoveList& moves) const;
  /// Is one of those legal, whatever the others do?
  bool passes_trial(const Position& position, Move lift) const;

  // How one is played.
  void apply(Table& table, Move move) const override;
  Sowing sow_and_capture(Table& table, Move move) const;
  /// Sows the pit `sowing.from`, and sets `sowing.last`.
  virtual void sow_lap(Table& table, Sowing& sowing) const;
  /// Acts on where the last seed fell. To relay, sets `sowing.from`.
  virtual Next land(Table& table, Sowing& sowing) const;
  virtual void land_in_trap(Table& table, Sowing& sowing) const;
  virtual bool may_trap(const Position& position, Place pit) const;
  virtual Prey prey(const Position& position, const Sowing& sowing) const;
  virtual void take(Table& table, Place pit) const;

  // What follows it.
  void end_move(Table& table, bool again = false) const;
  /// Or to the first seat after it that can move, if seats pass. Then tests the endings.
  void hand_turn_to(Table& table, Seat due) const;
  /// The leftovers have been gathered. A game of several rounds may set up the next instead.
  virtual void end_round(Table& table, Reason reason) const { finish(table, reason); }

 private:
  bool ends(When when) const { return (ending_kinds_ >> static_cast<int>(when) & 1U) != 0; }
  bool in_quiet_opening(const Position& position) const { return position.moves < recipe_.turns.quiet_moves; }
  bool may_swap(const Position& position) const;
  bool feeds(const Position& position, Move move) const;
  bool bans_grand_slams() const;
  void drop_grand_slams(const Position& position, MoveList& moves) const;
  Place first_place(const Position& position, const Sowing& sowing) const;
  bool capture(Table& table, Sowing& sowing) const;

  Recipe recipe_;
  std::vector<Track> tracks_;
  int total_seeds_;
  unsigned ending_kinds_ = 0;  // A bit for each `When`.
};

}  // namespace mancala
