#include <fmt/format.h>

#include <cstdlib>
#include <iostream>

#include "cli/commands.hpp"
#include "cli/record_lines.hpp"
#include "mancala/play.hpp"

namespace mancala::cli {
namespace {

Expected<std::string> states_document(const Record& record) {
  Record start = record;
  start.moves.clear();
  auto match = Match::from(start);
  if (!match) return match.error();

  std::string document = R"({"states":[)";
  match->append_state_json(document);
  for (std::size_t index = 0; index < record.moves.size(); ++index) {
    if (const auto error = match->play(record.moves[index])) {
      return Error{error->code, fmt::format("Move {}: {}", index + 1, error->message)};
    }
    document += ',';
    match->append_state_json(document);
  }
  document += "]}";
  return document;
}

}  // namespace

void add_replay(CLI::App& app) {
  CLI::App* command = app.add_subcommand("replay", "Play records through and print every state");
  command->add_flag("--json")
      ->description("Read a record a line from standard input, and answer each with a line")
      ->required();
  command->callback([] {
    if (!answer_record_lines(std::cin, std::cout, states_document)) throw CLI::RuntimeError(EXIT_FAILURE);
  });
}

}  // namespace mancala::cli
