#include <array>

#include "games/definition.hpp"
#include "mechanics/recipe_game.hpp"
#include "mechanics/wegues.hpp"

namespace mancala::sulus_aidi {
namespace {

struct Memory {
  Place secret_choice = nowhere;
};

struct RacedLap {
  Seat seat;
  Place from;
  int seeds;
};

struct Race {
  FixedList<RacedLap, 2 * 54> laps;  // No race lasts more than 54 beats.
  Seat first_to_stop = nobody;
};

/// Both hands sow in step. Laps are listed as they were lifted, so that sowing them one after
/// another gives the same board, and never lifts a seed before it has fallen.
Race run_race(Position position, const Track& ring, std::array<Place, 2> at) {
  Race race;
  std::array<int, 2> in_hand{};
  const auto lift = [&](Seat seat) {
    in_hand[seat] = position[at[seat]];
    position.put(at[seat], 0);
    race.laps.push_back({seat, at[seat], in_hand[seat]});
  };
  lift(0);
  lift(1);
  while (in_hand[0] + in_hand[1] > 0) {
    for (const Seat seat : {0, 1}) {
      if (in_hand[seat] == 0) continue;
      at[seat] = ring.next(at[seat], Direction::Ccw);
      position.put(at[seat], position[at[seat]] + 1);
      if (--in_hand[seat] > 0) continue;
      if (position[at[seat]] > 1) {
        lift(seat);
      } else if (race.first_to_stop == nobody) {
        race.first_to_stop = seat;
      }
    }
  }
  return race;
}

class SulusAidi final : public RecipeGame {
 public:
  explicit SulusAidi(const Settings& /*settings*/)
      : RecipeGame(relay_for_wegues(Board::of_rows(3, 6), 3, Side::Other)) {}

  Prompt prompt(const Position& position) const override { return {position.moves < 2 ? "race" : "sow"}; }
  bool last_move_is_secret(const Position& position) const override { return position.moves == 1; }

 private:
  void apply(Table& table, Move move) const override {
    if (table->moves == 0) {
      table->remember(Memory{move.pit()});
      table->turn = 1;
    } else if (table->moves == 1) {
      race(table, {table->memory<Memory>().secret_choice, move.pit()});
    } else {
      RecipeGame::apply(table, move);
    }
  }

  void race(Table& table, std::array<Place, 2> starts) const {
    const Track& ring = track(0);
    const Race race = run_race(*table, ring, starts);
    for (const RacedLap& lap : race.laps) {
      table->turn = lap.seat;
      sow(table, {lap.from, lap.seeds, ring.next(lap.from, Direction::Ccw)}, ring, Direction::Ccw);
    }
    table->turn = race.first_to_stop;
  }
};

}  // namespace

Definition definition() {
  return {{.id = "sulus-aidi",
           .name = "Sulus Aidi",
           .other_names = {"Sulus-idi", "Sulus Nadei"},
           .origin = "The Horn of Africa",
           .summary = "Both players open at once, in a race. Then claim fours on the other side as wegues.",
           .provenance = Provenance::Reconstructed},
          from_settings<SulusAidi>};
}

}  // namespace mancala::sulus_aidi
