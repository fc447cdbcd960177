#include <fmt/format.h>

#include <chrono>
#include <memory>
#include <nlohmann/json.hpp>

#include "app/cli/arguments.hpp"
#include "app/cli/commands.hpp"
#include "mancala/play.hpp"
#include "search/kalah_solver.hpp"
#include "search/puzzle_solver.hpp"

namespace mancala::cli {
namespace {

struct SolveArguments {
  GameArguments game;
  std::vector<std::string> moves;
  std::size_t megabytes = 256;
  bool json = false;
};

/// Says when a line of progress is due: once a second.
class ProgressPace {
 public:
  bool is_due() {
    const auto now = std::chrono::steady_clock::now();
    if (now - latest_ < std::chrono::seconds(1)) return false;
    latest_ = now;
    return true;
  }

 private:
  std::chrono::steady_clock::time_point latest_ = std::chrono::steady_clock::now();
};

void print_kalah_value(const Match& match, const SolveArguments& arguments) {
  if (const auto refusal = KalahSolver::check_solvable(match.record()))
    throw std::runtime_error(refusal->message);
  KalahSolver solver(match.record(), arguments.megabytes << 20);
  ProgressPace pace;
  const int seat = *match.turn();
  const auto solution = solver.solve(line_of(match), [&](const KalahSolver::Progress& progress) {
    if (pace.is_due()) {
      fmt::print(stderr, "{} million positions; the lead is between {:+} and {:+}\n",
                 progress.nodes / 1'000'000, progress.at_least, progress.at_most);
    }
    return true;
  });
  if (!solution)
    throw std::runtime_error(fmt::format("The solver takes at most {} seeds.", PackedKalah::most_seeds));
  const std::string move = move_name(line_of(match).game().board(), solution->move);
  const nlohmann::ordered_json answer = {
      {"seat", seat}, {"value", solution->lead}, {"move", move}, {"nodes", solver.nodes()}};
  fmt::print("{}\n", arguments.json ? answer.dump()
                                    : fmt::format("{:+} for seat {} under perfect play, starting with {}",
                                                  solution->lead, seat, move));
}

void print_puzzle_solution(const Match& match, const SolveArguments& arguments) {
  ProgressPace pace;
  const PuzzleAnswer answer = solve_puzzle(line_of(match), [&](std::uint64_t nodes) {
    if (pace.is_due()) fmt::print(stderr, "{} million moves tried\n", nodes / 1'000'000);
    return true;
  });
  const std::vector<std::string> moves = move_names(line_of(match).game().board(), answer.solution);
  if (arguments.json) {
    fmt::print(
        "{}\n",
        nlohmann::ordered_json{{"winnable", *answer.winnable}, {"moves", moves}, {"nodes", answer.nodes}}
            .dump());
  } else if (*answer.winnable) {
    fmt::print("Won by {}\n", fmt::join(moves, " "));
  } else {
    fmt::print("It cannot be won.\n");
  }
}

void run_solve(const SolveArguments& arguments) {
  Record record = arguments.game.record();
  record.moves = arguments.moves;
  const std::string solver = or_throw(find_game(record.game))->solver;
  const bool is_solitaire =
      or_throw(Match::from(or_throw(complete_record({record.game, record.options}, 0)))).seats() == 1;
  if (solver.empty() && !is_solitaire) {
    throw std::runtime_error(
        "Only kalah and games for one, such as tchuka-ruma, can be solved. For others, see `mancala best`.");
  }
  const Match match = or_throw(Match::from(record));
  if (!match.turn()) throw std::runtime_error("The game is over, so there is nothing to solve.");
  if (match.seats() == 1) {
    print_puzzle_solution(match, arguments);
  } else {
    print_kalah_value(match, arguments);
  }
}

}  // namespace

void add_solve(CLI::App& app) {
  const auto arguments = std::make_shared<SolveArguments>();
  CLI::App* command =
      app.add_subcommand("solve", "Find the exact value of Kalah, or a solution of Tchuka Ruma");
  arguments->game.add_to(*command);
  command->add_option("moves", arguments->moves, "Moves to play first");
  command->add_option("--memory", arguments->megabytes, "Megabytes for the table of Kalah positions")
      ->check(CLI::Range(1, 65'536))
      ->capture_default_str();
  command->add_flag("--json", arguments->json, "Answer in JSON");
  command->callback([arguments] { run_solve(*arguments); });
}

}  // namespace mancala::cli
