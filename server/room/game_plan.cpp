#include "room/game_plan.hpp"

#include <fmt/format.h>

#include "mancala/catalogue.hpp"
#include "mancala/play.hpp"

namespace mancala::server {
namespace {

/// A room replays its given moves whenever it sets the board up, so they must be cheap.
constexpr int most_seeds_sown_in_given_moves = 200'000;

Expected<GamePlan> plan_from_record(const GameRequest& request) {
  auto match = Match::from({.game = request.game,
                            .options = request.options,
                            .revision = request.revision,
                            .start = request.start});
  if (!match) return match.error();
  int seeds_sown = 0;
  for (std::size_t index = 0; index < request.moves.size(); ++index) {
    MoveReport report;
    if (const auto error = match->play(request.moves[index], report))
      return Error{error->code, fmt::format("Move {}: {}", index + 1, error->message)};
    seeds_sown += report.seeds_sown;
    if (seeds_sown > most_seeds_sown_in_given_moves) {
      return Error{"bad_option", fmt::format("A room cannot begin after moves that sow more than {} seeds.",
                                             most_seeds_sown_in_given_moves)};
    }
  }
  if (!match->turn()) return Error{"bad_option", "A room cannot begin where the game is already over."};
  return GamePlan{match->record(), false, request.clock};
}

}  // namespace

Expected<GamePlan> make_plan(const GameRequest& request, std::uint64_t random_seed) {
  if (request.start || !request.moves.empty()) return plan_from_record(request);
  auto options = complete_options(request.game, request.options, random_seed);
  if (!options) return options.error();

  const GameInfo& game = **find_game(request.game);
  GamePlan plan{
      {.game = game.id, .options = *std::move(options), .revision = game.revision}, false, request.clock};
  if (request.revision && request.revision != game.revision) {
    plan.setup.revision = request.revision;
    if (const auto match = Match::from(plan.setup); !match) return match.error();
  }
  for (const OptionSpec& spec : game.options) {
    plan.layout_is_drawn |= !spec.default_value && !request.options.contains(spec.name);
  }
  return plan;
}

bool is_same_game(const GamePlan& one, const GamePlan& other) {
  if (one.layout_is_drawn && other.layout_is_drawn)
    return with_new_layout(one, 0) == with_new_layout(other, 0);
  return one.setup == other.setup;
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
