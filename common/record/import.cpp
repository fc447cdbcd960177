// From a file's written games to score sheets.

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "core/text.hpp"
#include "mancala/score_sheet.hpp"
#include "record/decoding.hpp"
#include "record/fen.hpp"
#include "record/marks.hpp"
#include "record/scanner.hpp"
#include "record/settling.hpp"
#include "record/tags.hpp"

namespace mancala {
namespace notation {
namespace {

enum class Variant { Oware, TogyzKumalak, Bestemshe };

Record opening_of(Variant variant) {
  if (variant == Variant::Oware) return {.game = "oware"};
  return {
      .game = "togyz-kumalak",
      .options = {{"variant", std::string(variant == Variant::Bestemshe ? "bestemshe" : "togyz-kumalak")}}};
}

/// The games that this might be, the likeliest first. Only `Variant` names one, and PlayOK leaves it out.
Expected<std::vector<Variant>> candidates(const WrittenGame& game, const std::optional<Start>& start) {
  using enum Variant;
  const std::string name = lower_case(game.tag("variant"));
  const auto mentions = [&](std::string_view part) { return name.find(part) != std::string::npos; };
  if (mentions("bestemshe")) return std::vector{Bestemshe};
  if (mentions("togyz") || mentions("toguz") || mentions("togiz")) return std::vector{TogyzKumalak};
  if (mentions("oware") || mentions("abapa") || mentions("awal")) return std::vector{Oware};
  if (!name.empty() && name != "standard" && name != "from position") {
    return Error{"unknown_game", fmt::format("The variant {} is not Oware, Togyz Kumalak or Bestemshe.",
                                             quote(game.tag("variant")))};
  }

  if (start && start->pits[0].size() == 6) return std::vector{Oware};
  if (start) return std::vector{start->pits[0].size() == 5 ? Bestemshe : TogyzKumalak};
  if (game.moves.empty()) {
    const bool has_south = std::ranges::count(game.tags, "South", &Tag::name) > 0;
    return std::vector{has_south ? Oware : TogyzKumalak};
  }
  if (game.moves[0].spelling == Spelling::Letter) return std::vector{Oware};
  if (game.moves[0].spelling == Spelling::Digits) return std::vector{TogyzKumalak, Bestemshe};
  return std::vector{Oware, TogyzKumalak, Bestemshe};
}

/// Our name for the pit lifted; empty if the board has none such.
std::string pit_lifted(const WrittenMove& move, const Line& line) {
  const Board& board = line.game().board();
  if (move.spelling == Spelling::Pits) return std::string(move.text.substr(0, 2));
  const char sign = move.text.front();
  Seat seat = line.position().turn;
  int from_left = sign - '1';
  if (move.spelling == Spelling::Letter) {
    seat = sign >= 'a' ? 1 : 0;
    from_left = sign - (seat == 1 ? 'a' : 'A');
  }
  return from_left < board.columns() ? board.name(board.path(seat)[from_left]) : "";
}

/// What the move is written to do and does not; empty if all that is written is so.
std::string discrepancy(const WrittenMove& move, const Marks& marks, const Line& after) {
  const Board& board = after.game().board();
  if (move.spelling == Spelling::Pits) {
    const std::string reached = board.name(marks.reached);
    return reached == move.text.substr(2, 2) ? "" : "its last seed falls in " + reached;
  }
  if (move.spelling == Spelling::Letter) {
    // Programs differ over which of the seeds left on the board the last move wins.
    if (!move.seeds || move.seeds == marks.gain || after.position().over()) return {};
    return marks.gain == 0 ? "it captures nothing" : fmt::format("it captures {}", marks.gain);
  }
  const int reached = pit_number(board, marks.reached);
  if (reached != move.text[1] - '0') return fmt::format("its last seed falls in pit {}", reached);
  if (move.makes_trap && !marks.makes_trap) return "it makes no tuzdyk";
  const int gathered_total = after.position()[store_of(board.owner(marks.lifted))];
  if (!move.seeds || move.seeds == marks.total || move.seeds == gathered_total) return {};
  return fmt::format("it brings the store to {}", marks.total);
}

/// Plays a written game under one variant's rules.
class Reading {
 public:
  Reading(const WrittenGame& game, const Setup& setup)
      : game_(game), line_(setup), first_turn_(setup.start.turn), sheet_(sheet_from_tags(game)) {
    sheet_.record = setup.record;
  }

  Expected<ScoreSheet> read(const MustStop& must_stop) {
    for (const WrittenMove& move : game_.moves) {
      if (must_stop && must_stop()) return out_of_time();
      if (plays_on_past_our_ending(move)) return sheet_;
      if (const auto cause = play(move); !cause.empty()) return fault("illegal_move", move.line, cause);
    }
    if (!game_.problem.empty()) return fault("bad_message", game_.problem_line, game_.problem + ".");
    return sheet_;
  }

  std::size_t moves_played() const { return sheet_.record.moves.size(); }

 private:
  /// Gives the cause if it cannot be played.
  std::string play(const WrittenMove& written) {
    const std::string quoted = quote(written.text);
    const bool is_oware = sheet_.record.game == "oware";
    if (written.spelling == (is_oware ? Spelling::Digits : Spelling::Letter))
      return fmt::format("{} is not a move of {}.", quoted, is_oware ? "Oware" : "Togyz Kumalak");
    const std::string pit = pit_lifted(written, line_);
    if (pit.empty()) return quoted + " is not legal: the board has no such pit.";
    const Expected<Move> move = line_.find_move(pit);
    if (!move) return quoted + move.error().message.substr(quote(pit).size());

    const Marks marks = play_marking(line_, *move);
    if (const auto cause = discrepancy(written, marks, line_); !cause.empty())
      return fmt::format("{} does not fit the board: {}.", quoted, cause);
    sheet_.record.moves.push_back(pit);
    return {};
  }

  /// PlayStrategy lets a position come round, and play go on idly, for longer than our rules do.
  bool plays_on_past_our_ending(const WrittenMove& next) {
    const Reason reason = line_.position().reason;
    if (next.spelling != Spelling::Pits || (reason != Reason::Repetition && reason != Reason::Endless))
      return false;
    sheet_.warnings.push_back(fmt::format(
        "Our rules end the game after {} of its {} moves, {}.", moves_played(), game_.moves.size(),
        reason == Reason::Repetition ? "at the first repetition" : "as endless"));
    return true;
  }

  Error fault(const char* code, int at_line, const std::string& cause) const {
    const int played = static_cast<int>(moves_played());
    // OGN numbers pairs from the first move, and PGN from South's.
    const bool in_letters = !game_.moves.empty() && game_.moves[0].spelling == Spelling::Letter;
    const int number = game_.first_number + ((played + (in_letters ? 0 : first_turn_)) / 2);
    const char* side = (first_turn_ + played) % 2 == 0 ? "South" : "North";
    return {code, fmt::format("Move {} ({}, line {}): {}", number, side, at_line, cause)};
  }

  const WrittenGame& game_;
  Line line_;
  Seat first_turn_;
  ScoreSheet sheet_;
};

Expected<std::optional<Start>> start_of(const WrittenGame& game) {
  const std::string_view fen = game.tag("fen");
  if (fen.empty() && game.first_number > 1) {
    return Error{
        "bad_message",
        fmt::format("The moves begin at number {}, and no FEN tag gives that position.", game.first_number)};
  }
  if (fen.empty()) return std::optional<Start>();
  if (std::optional<Start> start = read_fen(fen)) return start;
  return Error{"bad_message",
               fmt::format("The FEN {} is no position in OGN's form or PlayStrategy's.", quote(fen))};
}

/// A position that is only the usual opening written out is no start position.
Expected<Setup> set_up_variant(Variant variant, const std::optional<Start>& start) {
  Record record = opening_of(variant);
  auto usual = set_up(record);
  if (!start) return usual;
  record.start = start;
  auto given = set_up(record);
  const bool is_usual =
      given && given->start.seeds == usual->start.seeds && start->turn == 0 && start->traps.empty();
  return is_usual ? usual : given;
}

Expected<ScoreSheet> read_written(const WrittenGame& game, const MustStop& must_stop) {
  if (!game.json.empty()) return read_record(game.json, must_stop);
  const auto start = start_of(game);
  if (!start) return start.error();
  const auto variants = candidates(game, *start);
  if (!variants) return variants.error();

  // If none fits, the one that fits for longest has the fault that is worth telling.
  std::optional<Error> fault;
  std::size_t most_played = 0;
  for (const Variant variant : *variants) {
    const auto setup = set_up_variant(variant, *start);
    if (!setup) return setup.error();
    Reading reading(game, *setup);
    auto sheet = reading.read(must_stop);
    if (sheet) return settle(*std::move(sheet), must_stop);
    if (!fault || reading.moves_played() > most_played) fault = sheet.error();
    most_played = std::max(most_played, reading.moves_played());
  }
  return *fault;
}

Error in_game(std::size_t number, const WrittenGame& game, const Error& error) {
  std::string_view cause = error.message;
  if (take(cause, "Move ")) return {error.code, fmt::format("Game {}, move {}", number, cause)};
  return {error.code, fmt::format("Game {} (line {}): {}", number, game.line, cause)};
}

}  // namespace
}  // namespace notation

Expected<std::vector<Expected<ScoreSheet>>> read_games(std::string_view bytes, const MustStop& must_stop) {
  if (bytes.size() > max_file_bytes)
    return Error{"bad_message", fmt::format("The file is over {} bytes long.", max_file_bytes)};
  const auto text = notation::decode_text(bytes);
  if (!text) return text.error();
  const auto games = notation::scan_games(*text, must_stop);
  if (!games) return games.error();
  if (games->empty()) {
    return Error{
        "bad_message",
        "No game was found. A game is a JSON record, Oware moves such as \"1. F f\", or Togyz Kumalak "
        "moves such as \"1. 76 98\"."};
  }

  std::vector<Expected<ScoreSheet>> sheets;
  for (const notation::WrittenGame& game : *games) {
    auto sheet = notation::read_written(game, must_stop);
    if (must_stop && must_stop()) return notation::out_of_time();
    if (!sheet) sheet = notation::in_game(sheets.size() + 1, game, sheet.error());
    sheets.push_back(std::move(sheet));
  }
  return sheets;
}

}  // namespace mancala
