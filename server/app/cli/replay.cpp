#include <fmt/format.h>

#include <cerrno>
#include <cstdlib>
#include <fstream>
#include <iostream>
#include <memory>
#include <system_error>

#include "app/cli/commands.hpp"
#include "app/cli/record_lines.hpp"
#include "mancala/play.hpp"
#include "mancala/score_sheet.hpp"
#include "protocol/documents.hpp"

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

struct ReplayFlags {
  std::string file;
  bool json = false;
  bool boards = false;
  std::string notation;
  std::string encoding;
};

/// Stops one byte past the limit, so that an endless stream is refused too.
std::string read_file(const std::string& path) {
  std::ifstream file;
  if (path != "-") file.open(path, std::ios::binary);
  std::istream& in = path == "-" ? std::cin : file;
  std::string bytes(max_file_bytes + 1, '\0');
  if (in) in.read(bytes.data(), std::ssize(bytes));
  if (!in && !in.eof()) throw std::system_error(errno, std::generic_category(), "Cannot read " + path);
  bytes.resize(in.gcount());
  return bytes;
}

Expected<std::string> present(const ScoreSheet& sheet, std::size_t number, const ReplayFlags& flags) {
  if (flags.json) return *states_document(sheet.record) + '\n';
  const char* gap = number > 1 && flags.notation != "json" ? "\n" : "";
  if (flags.notation.empty())
    return fmt::format("{}Game {}. {}", gap, number, show_game(sheet, flags.boards));
  const auto text = write_game(sheet, *notation_named(flags.notation));
  if (text) return gap + *text;
  return Error{text.error().code, fmt::format("Game {}: {}", number, text.error().message)};
}

/// States, OGN and PGN have no place for warnings.
void warn(const ScoreSheet& sheet, std::size_t number, const ReplayFlags& flags) {
  if (!flags.json && (flags.notation.empty() || flags.notation == "json")) return;
  for (const std::string& warning : sheet.warnings)
    std::cerr << fmt::format("mancala: Game {}, warning: {}\n", number, warning);
}

/// Returns whether every game was sound.
bool replay_file(const ReplayFlags& flags) {
  const auto report = [&](const Error& error) {
    if (flags.json) {
      std::cout << server::error_document(error) << '\n';
    } else {
      std::cerr << "mancala: " << error.message << '\n';
    }
  };
  const auto games = read_games(read_file(flags.file), {}, flags.encoding);
  if (!games) {
    report(games.error());
    return false;
  }
  std::size_t number = 0;
  std::size_t sound = 0;
  for (const Expected<ScoreSheet>& game : *games) {
    ++number;
    const Expected<std::string> text = game ? present(*game, number, flags) : game.error();
    if (!text) {
      report(text.error());
      continue;
    }
    std::cout << *text;
    warn(*game, number, flags);
    ++sound;
  }
  if (number > 1 && !flags.json && flags.notation.empty())
    std::cout << fmt::format("\nRead {} of {} games.\n", sound, number);
  return std::cout.flush() && sound == number;
}

}  // namespace

void add_replay(CLI::App& app) {
  const auto flags = std::make_shared<ReplayFlags>();
  CLI::App* command = app.add_subcommand("replay", "Check, show or convert records of games");
  CLI::Option* file =
      command->add_option("file", flags->file, "Games as JSON, OGN or PGN; - for standard input");
  CLI::Option* json = command->add_flag(
      "--json", flags->json,
      "Print each game's states on a line. With no file, answer each line of standard input as it comes");
  CLI::Option* boards =
      command->add_flag("--boards", flags->boards, "Show the board after every move")->excludes(json);
  command->add_option("--to", flags->notation, "Write the games in this notation")
      ->check(CLI::IsMember({"json", "ogn", "pgn"}))
      ->excludes(json, boards);
  command
      ->add_option("--encoding", flags->encoding, "The file's encoding, such as windows-1251, if not UTF-8")
      ->needs(file);
  command->callback([flags] {
    if (flags->file.empty() && !flags->json) throw CLI::RequiredError("A file, or --json,");
    const bool all_sound =
        flags->file.empty() ? answer_record_lines(std::cin, std::cout, states_document) : replay_file(*flags);
    if (!all_sound) throw CLI::RuntimeError(EXIT_FAILURE);
  });
}

}  // namespace mancala::cli
