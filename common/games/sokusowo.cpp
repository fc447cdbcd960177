#include "games/definition.hpp"
#include "mechanics/plain_game.hpp"

namespace mancala::sokusowo {
namespace {

Expected<Rules> make(const Settings& settings) {
  return make_rules<PlainGame>(Recipe{
      .board = Board::of_rows(2, settings.number("columns")),
      .seeds = 4,
      .sowing = {.fewest_seeds = 2, .first_seed = FirstSeed::OwnStore, .relay = Relay::Onward},
      .endings = {{When::Stuck}},
  });
}

}  // namespace

Definition definition() {
  return {{.id = "sokusowo",
           .name = "Sokusowó",
           .other_names = {"Sokusọwó", "Sokusovo"},
           .origin = "The Yoruba of Ilésà, Nigeria",
           .summary = "Nothing is captured: each lap pays you one seed, so look for the longest relay.",
           .options = {number_choice_option(columns_text, {4, 6}, 6)}},
          make};
}

}  // namespace mancala::sokusowo
