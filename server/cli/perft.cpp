#include "search/perft.hpp"

#include <fmt/format.h>

#include <memory>
#include <nlohmann/json.hpp>
#include <stdexcept>
#include <utility>

#include "cli/commands.hpp"
#include "core/text.hpp"
#include "record/json.hpp"

namespace mancala::cli {
namespace {

struct PerftArguments {
  std::string game;
  int depth = 0;
  std::vector<std::string> assignments;
};

template <class T>
T or_throw(Expected<T> expected) {
  if (!expected) throw std::runtime_error(expected.error().message);
  return *std::move(expected);
}

Options parse_assignments(const std::vector<std::string>& assignments) {
  auto options = nlohmann::json::object();
  for (const std::string& assignment : assignments) {
    const std::size_t equals = assignment.find('=');
    if (equals == std::string::npos) {
      throw std::runtime_error(fmt::format("An option is written name=value, not {}.", quote(assignment)));
    }
    const std::string word = assignment.substr(equals + 1);
    options[assignment.substr(0, equals)] =
        nlohmann::json::accept(word) ? nlohmann::json::parse(word) : nlohmann::json(word);
  }
  return or_throw(options_from_json(options));
}

}  // namespace

void add_perft(CLI::App& app) {
  const auto arguments = std::make_shared<PerftArguments>();
  CLI::App* command = app.add_subcommand("perft", "Count the move sequences of a given length");
  command->add_option("game", arguments->game, "A game's id")->required();
  command->add_option("depth", arguments->depth, "Moves in a sequence")->required();
  command
      ->add_option("-o,--option", arguments->assignments,
                   "name=value, where the value is JSON or a bare word")
      ->allow_extra_args(false);

  command->callback([arguments] {
    const Record start{.game = arguments->game, .options = parse_assignments(arguments->assignments)};
    fmt::print("{}\n", or_throw(perft(start, arguments->depth)));
  });
}

}  // namespace mancala::cli
