#include <fmt/format.h>
#include <unistd.h>

#include <memory>
#include <nlohmann/json.hpp>

#include "app/cli/arguments.hpp"
#include "app/cli/commands.hpp"
#include "search/bot.hpp"
#include "search/duel.hpp"
#include "util/time_limits.hpp"

namespace mancala::cli {
namespace {

struct MatchArguments {
  GameArguments game;
  std::string challenger;
  std::string others;
  int games = 100;
  int milliseconds = 10;
  std::uint64_t seed = 1;
  bool json = false;
};

Player player_called(const std::string& name, std::chrono::milliseconds time_a_move) {
  if (name == "random") return play_at_random;
  if (name == "greedy") return play_greedily;
  return [bot = std::make_shared<Bot>(), level = std::stoi(name), time_a_move](const Match& match,
                                                                               Random& random) {
    return bot->advise(match, level, server::time_allowance(time_a_move), random).move();
  };
}

void take_games(const std::string& given, MatchArguments& arguments) {
  if (given.find_first_not_of("+-0123456789") != std::string::npos) return load_games(given);
  if (const std::string cause = CLI::Range(1, 1'000'000)(given); !cause.empty())
    throw CLI::ValidationError("--games", cause);
  arguments.games = std::stoi(given);
}

void run_match(const MatchArguments& arguments) {
  const std::chrono::milliseconds time_a_move(arguments.milliseconds);
  const Duel duel{arguments.game.record(), player_called(arguments.challenger, time_a_move),
                  player_called(arguments.others, time_a_move), arguments.games, arguments.seed};
  const Tally tally = or_throw(play_duel(duel, [&](const Tally& so_far) {
    if (isatty(STDERR_FILENO) != 0) fmt::print(stderr, "{} of {} games\r", so_far.games(), duel.games);
  }));
  const auto [low, high] = tally.confidence();
  if (arguments.json) {
    const nlohmann::ordered_json result = {
        {"wins", tally.wins},           {"draws", tally.draws}, {"losses", tally.losses},
        {"win_rate", tally.win_rate()}, {"low", low},           {"high", high}};
    fmt::print("{}\n", result.dump());
    return;
  }
  fmt::print(
      "{} against {}: {} won, {} drawn, {} lost\nWin rate {:.0f}% (95% interval: {:.0f}% to {:.0f}%)\n",
      arguments.challenger, arguments.others, tally.wins, tally.draws, tally.losses, 100 * tally.win_rate(),
      100 * low, 100 * high);
}

}  // namespace

void add_match(CLI::App& app) {
  const auto arguments = std::make_shared<MatchArguments>();
  const CLI::IsMember players({"1", "2", "3", "4", "5", "greedy", "random"});
  CLI::App* command = app.add_subcommand("match", "Play two levels of bot against each other, many times");
  arguments->game.add_to(*command);
  command->add_option("challenger", arguments->challenger, "Takes each seat, or each team, in turn")
      ->required()
      ->check(players);
  command->add_option("others", arguments->others, "Takes the other seats")->required()->check(players);
  command
      ->add_option_function<std::vector<std::string>>(
          "--games",
          [arguments](const std::vector<std::string>& given) {
            for (const std::string& each : given) take_games(each, *arguments);
          },
          "How many to play (100), or a folder of game files to add; give it twice for both")
      ->type_name("N|DIR")
      ->allow_extra_args(false);
  command->add_option("--ms", arguments->milliseconds, "The most milliseconds a move")
      ->check(CLI::Range(1, 3'600'000))
      ->capture_default_str();
  command->add_option("--seed", arguments->seed, "For layouts and the players' chance")
      ->capture_default_str();
  command->add_flag("--json", arguments->json, "Answer in JSON");
  command->callback([arguments] { run_match(*arguments); });
}

}  // namespace mancala::cli
