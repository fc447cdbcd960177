#include "search/perft.hpp"

#include <fmt/format.h>

#include <memory>

#include "app/cli/arguments.hpp"
#include "app/cli/commands.hpp"

namespace mancala::cli {

void add_perft(CLI::App& app) {
  const auto game = std::make_shared<GameArguments>();
  const auto depth = std::make_shared<int>();
  CLI::App* command = app.add_subcommand("perft", "Count the move sequences of a given length");
  game->add_to(*command);
  command->add_option("depth", *depth, "Moves in a sequence")->required();
  command->callback([game, depth] { fmt::print("{}\n", or_throw(perft(game->record(), *depth))); });
}

}  // namespace mancala::cli
