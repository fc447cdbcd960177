#include <fmt/format.h>

#include <algorithm>
#include <cstddef>

#include "app/cli/commands.hpp"
#include "mancala/catalogue.hpp"

namespace mancala::cli {
namespace {

void print_catalogue() {
  std::size_t width = 0;
  for (const GameInfo* game : catalogue()) width = std::max(width, game->id.size());
  for (const GameInfo* game : catalogue())
    fmt::print("{:{}}  {}: {}\n", game->id, width, game->name, game->summary);
}

}  // namespace

void add_games(CLI::App& app) {
  CLI::App* command = app.add_subcommand("games", "List the games");
  const CLI::Option* as_json =
      command->add_flag("--json")->description("Print the whole catalogue, with options, as JSON");
  command->callback([as_json] {
    if (as_json->count() == 0) return print_catalogue();
    fmt::print("{}\n", catalogue_json());
  });
}

}  // namespace mancala::cli
