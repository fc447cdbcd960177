#include "games/definition.hpp"
#include "mechanics/plain_game.hpp"

namespace mancala::kalah_ring {
namespace {

Recipe recipe_for(const Settings& settings) {
  Board board = Board::ring(settings.number("seats"), settings.number("columns"), Stores::Sown);
  if (settings.flag("teams")) board.form_teams();
  return {
      .board = board,
      .seeds = settings.number("seeds"),
      .capture = {.by = CaptureBy::Across, .side = Side::Own, .last_seed = LastSeed::Taken},
      .turns = {.again_from_store = true, .passes = true},
      .endings = {{When::OneSideLeft}},
  };
}

class CaptureFromAll final : public RecipeGame {
 public:
  using RecipeGame::RecipeGame;

 private:
  Prey prey(const Position& position, const Sowing& sowing) const override {
    Prey pits;
    if (position[sowing.last] != 1 || position.owner(sowing.last) != position.turn) return pits;
    for (Seat seat = 0; seat < board().seats(); ++seat) {
      const Place pit = board().pit(seat, board().column(board().facing(sowing.last)));
      if (seat != position.turn && position[pit] > 0) pits.push_back(pit);
    }
    if (!pits.empty()) pits.push_back(sowing.last);
    return pits;
  }
};

Expected<Rules> make(const Settings& settings) {
  if (settings.word("capture") == "all") return make_rules<CaptureFromAll>(recipe_for(settings));
  return make_rules<PlainGame>(recipe_for(settings));
}

}  // namespace

Definition definition() {
  return {{.id = "kalah-ring",
           .name = "Ring Kalah",
           .origin = "Our own rules",
           .summary = "Kalah for three to six, round a ring.",
           .provenance = Provenance::Original,
           .options = {integer_option(seats_text, {3, 6}, 3), integer_option(columns_text, {3, 6}, 4),
                       integer_option(seeds_text, {2, 6}, 4),
                       choice_option({"capture", "Capture from", "Whose facing pits a capture takes."},
                                     {{"next", "The next player"}, {"all", "Every other player"}}),
                       teams_option({"seats", {4, 6}})}},
          make};
}

}  // namespace mancala::kalah_ring
