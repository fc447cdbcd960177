#include "room/game_plan.hpp"

#include "mancala/catalogue.hpp"

namespace mancala::server {

Expected<GamePlan> make_plan(const GameRequest& request, std::uint64_t random_seed) {
  auto options = complete_options(request.game, request.options, random_seed);
  if (!options) return options.error();

  const GameInfo& game = **find_game(request.game);
  GamePlan plan{
      {.game = game.id, .options = *std::move(options), .revision = game.revision}, false, request.clock};
  for (const OptionSpec& spec : game.options) {
    plan.layout_is_drawn |= !spec.default_value && !request.options.contains(spec.name);
  }
  return plan;
}

Record with_new_layout(const GamePlan& plan, std::uint64_t random_seed) {
  Record setup = plan.setup;
  for (const OptionSpec& spec : (*find_game(setup.game))->options) {
    if (!spec.default_value) setup.options.erase(spec.name);
  }
  setup.options = *complete_options(setup.game, setup.options, random_seed);
  return setup;
}

}  // namespace mancala::server
