#include "record/prose.hpp"

#include <algorithm>
#include <initializer_list>
#include <vector>

#include "core/text.hpp"
#include "record/fen.hpp"
#include "record/shapes.hpp"
#include "record/variants.hpp"

namespace mancala::notation {
namespace {

constexpr std::string_view punctuation = " \t\n,.;:!?()[]{}\"'=|*#%/";

bool is_one_of(std::string_view word, std::initializer_list<std::string_view> words) {
  return std::ranges::count(words, word) > 0;
}

std::string_view take_plain_word(std::string_view& text) {
  const std::string_view word = text.substr(0, std::max<std::size_t>(text.find_first_of(punctuation), 1));
  text.remove_prefix(word.size());
  return word;
}

enum class Term { Other, Filler, Label, Wins, Loses, Resigns, Resignation, Draw, Agreed, Time };

Term term_of(std::string_view word) {
  using enum Term;
  if (is_one_of(word, {"result", "score", "resultat", "результат", "итог", "счет", "нәтиже"})) return Label;
  if (is_one_of(word, {"wins", "won", "win", "winner", "gagnent", "выиграли", "победили"})) return Wins;
  if (is_one_of(word, {"loses", "lost", "проиграли"})) return Loses;
  if (is_one_of(word, {"resigns", "resigned", "resign", "abandonnent", "сдались", "сдался", "сдалась"}))
    return Resigns;
  if (is_one_of(word, {"draw", "drawn", "nulle", "ничья"})) return Draw;
  if (word == "resignation") return Resignation;
  if (word == "agreed" || word == "agreement") return Agreed;
  if (word == "time") return Time;
  return is_one_of(word, {"and", "by", "on", "the", "game", "final", "les", "-"}) ? Filler : Other;
}

/// Not a time of day, nor a range such as "rounds 3-4".
bool take_likely_result(std::string_view& text) {
  std::string_view rest = text;
  const std::optional<WrittenResult> result = take_result(rest);
  if (!result) return false;
  const int total = (result->first + result->second) / 2;
  const bool has_colon = text.substr(0, text.size() - rest.size()).find(':') != std::string_view::npos;
  text = rest;
  return total == 1 || total == 2 || total == 48 || total > 82 || (total >= 25 && !has_colon);
}

/// The words of a sentence about a result, as far as they have been read.
struct Verdict {
  Ending ending;
  std::optional<int> side;
  std::optional<bool> side_wins;
  bool is_draw = false;
  bool is_labelled = false;

  bool add(std::string_view word) {
    if (const auto named = side_named(word)) return !std::exchange(side, named);
    const Term term = term_of(word);
    if (term == Term::Wins || term == Term::Loses || term == Term::Resigns) side_wins = term == Term::Wins;
    if (term == Term::Resigns || term == Term::Resignation) ending.reason = "resign";
    if (term == Term::Agreed) ending.reason = "agreed";
    if (term == Term::Time) ending.reason = "timeout";
    is_draw |= term == Term::Draw;
    is_labelled |= term == Term::Label;
    return term != Term::Other;
  }
};

/// The position, if the text starts with one, without the word `moves` that an engine puts after it.
std::optional<std::string_view> take_position(std::string_view& text) {
  const std::string_view line = first_line(text.substr(0, longest_phrase));
  if (line.empty() || (line.front() != 't' && (line.front() < '0' || line.front() > '9')))
    return std::nullopt;
  std::string_view rest = line;
  const bool has_rows = take_any_word(rest, " \t").find('/') != std::string_view::npos;
  for (int word = 0; has_rows && word < 3 && take_gap(rest); ++word) take_any_word(rest);
  const std::string_view position = line.substr(0, line.size() - rest.size());
  if (!read_fen(position)) return std::nullopt;
  take_gap(rest);
  if (std::string_view after = rest; has_rows && take_number(after) && (after.empty() || take_gap(after)))
    rest = after;
  take(rest, "moves");
  text.remove_prefix(line.size() - rest.size());
  return position;
}

std::string_view trimmed(std::string_view text, std::string_view characters) {
  text = after_any(text, characters);
  return text.substr(0, text.find_last_not_of(characters) + 1);
}

/// The tag that a folded label stands for; empty if none.
std::string tag_labelled(const std::string& label, bool in_brackets) {
  if (const auto side = side_named(label)) return *side == 0 ? "White" : "Black";
  if (is_one_of(label, {"fen", "position", "start"})) return "FEN";
  if (is_one_of(label, {"variant", "game"})) return "Variant";
  if (!in_brackets) return {};
  for (const char* name : {"Result", "Winner", "Termination", "Event", "Site", "Date", "Round", "Time",
                           "TimeControl", "WhiteElo", "BlackElo", "SetUp"}) {
    if (lower_case(name) == label) return name;
  }
  return {};
}

/// `4-4-4-4-4-4` or `9S,9S,`, even if the rest is mistyped.
bool starts_like_position(std::string_view text) {
  constexpr int fewest_pits = 6;
  int pits = 0;
  while (pits < fewest_pits && take_number(text)) {
    pits += take(text, "S") ? fewest_pits / 2 : 1;
    if (!take(text, "-") && !take(text, ",") && !take(text, "/")) break;
  }
  return pits >= fewest_pits;
}

/// `[Player1 Aida]` or `[site "`, but not a chat's `[Monday 18:40]`.
bool starts_like_tag(std::string_view text) {
  if (!take(text, "[")) return false;
  const std::string_view name = take_any_word(text, " \t[]\"");
  if (name.empty()) return false;
  if (after_any(text, " \t").starts_with('"')) return true;
  const bool is_capitalised = name.front() >= 'A' && name.front() <= 'Z';
  return is_capitalised && take(text, " ") && take_any_word(text, "]").find(':') == std::string_view::npos;
}

bool starts_like_moves(std::string_view text, bool after_colon) {
  const bool is_numbered = take_move_number(text).has_value();
  take_gap(text);
  const std::optional<WrittenMove> move = take_move(text);
  if (!move) return false;
  if (move->spelling == Spelling::Pits || move->seeds || move->makes_trap) return true;
  if (is_numbered && move->spelling != Spelling::Letter) return true;
  const bool stands_apart = take_gap(text);
  if (text.empty()) return is_numbered || after_colon;
  const std::optional<WrittenMove> next = take_move(text);
  if (!next || next->spelling != move->spelling) return false;
  // A date or a time may be two numbers, but a word such as "Bad" is not two moves.
  return move->spelling == Spelling::Letter || (stands_apart && !text.starts_with(':'));
}

/// Neither in lower case nor a number, as far as ASCII tells.
bool starts_like_name(std::string_view text) {
  return !text.empty() && ((text.front() >= 'A' && text.front() <= 'Z') || (text.front() & 0x80) != 0);
}

/// `White: Aida`, `White Aida` or `Aida (White)`, given what follows the side; not `White Black`.
bool labels_player(std::string_view rest) {
  if (rest.starts_with(')') || rest.starts_with(" \"")) return true;
  rest = after_any(rest, " ");
  if (rest.starts_with(':') || rest.starts_with('=')) return true;
  return starts_like_name(rest) && !side_named(folded(take_plain_word(rest)));
}

/// `Aida - Bolat`.
bool pairs_names(std::string_view text) {
  if (!starts_like_name(text)) return false;
  take_plain_word(text);
  return (take(text, " - ") || take(text, " \u2013 ") || take(text, " \u2014 ")) && starts_like_name(text);
}

Likeness likeness_at(std::string_view text, bool after_colon) {
  if (text.starts_with("moves\"") || text.starts_with("game\":")) return Likeness::Record;
  if (starts_like_position(text)) return Likeness::Position;
  if (starts_like_moves(text, after_colon)) return Likeness::Moves;
  if (std::string_view rest = text; take_likely_result(rest)) return Likeness::Result;
  const bool is_pair = pairs_names(text);
  const std::string word = folded(take_plain_word(text));
  const Term term = term_of(word);
  if (term != Term::Other && term != Term::Filler && term != Term::Time && term != Term::Agreed)
    return Likeness::Result;
  const bool is_versus = is_one_of(word, {"v", "vs", "versus", "contre", "против"});
  return is_pair || is_versus || (side_named(word) && labels_player(text)) ? Likeness::Players
                                                                           : Likeness::Nothing;
}

}  // namespace

std::optional<int> side_named(std::string_view word) {
  if (is_one_of(word, {"south", "white", "p1", "bastaushy", "sud", "blancs", "белые", "бастаушы"})) return 0;
  if (is_one_of(word, {"north", "black", "p2", "qostaushy", "nord", "noirs", "черные", "қостаушы"})) return 1;
  return std::nullopt;
}

std::optional<Ending> read_ending(std::string_view text) {
  if (text.size() > longest_phrase) return std::nullopt;
  Verdict verdict;
  Ending& ending = verdict.ending;
  bool is_likely = false;
  while (!(text = after_any(text, " \t,.;:!()\"=|")).empty()) {
    if (take_gap(text)) continue;
    std::string_view again = text;
    if (const auto points = take_result(text)) {
      if (std::exchange(ending.points, points)) return std::nullopt;
      is_likely = take_likely_result(again);
    } else if (!verdict.add(folded(take_plain_word(text)))) {
      return std::nullopt;
    }
  }
  if (verdict.side && !verdict.side_wins) return std::nullopt;
  std::optional<WrittenResult> said;
  if (verdict.is_draw) said = WrittenResult(1, 1);
  if (verdict.side)
    said = (verdict.side == 0) == *verdict.side_wins ? WrittenResult(2, 0) : WrittenResult(0, 2);
  if (said && ending.points && !agree(*said, *ending.points)) return std::nullopt;
  if (!said && !(ending.points && (is_likely || verdict.is_labelled))) return std::nullopt;
  if (!ending.points) ending.points = said;
  return ending;
}

std::optional<Tag> take_loose_tag(std::string_view& text) {
  if (const auto position = take_position(text)) return Tag{"FEN", std::string(*position)};
  const std::string_view line = first_line(text.substr(0, longest_phrase));
  std::string_view rest = line;
  const bool in_brackets = take(rest, "[");
  rest = after_any(rest, " ");
  Tag tag{tag_labelled(folded(take_any_word(rest, " \t:=,;\"'")), in_brackets)};
  if (tag.name.empty()) return std::nullopt;
  const bool is_labelled = in_brackets || after_any(rest, " ").find_first_of(":=\t,;") == 0;
  rest = after_any(rest, " \t:=,;");

  if (tag.name == "FEN" && !in_brackets) {
    take(rest, "fen ");
    std::string_view after = text.substr(line.size() - rest.size());
    tag.value = take_position(after).value_or("");
    if (tag.value.empty()) return std::nullopt;
    text = after;
    return tag;
  }
  const std::string_view value = trimmed(take_any_word(rest, in_brackets ? "]" : ""), " \t,;\"'");
  if (!is_labelled || (!take(rest, "]") && line.size() == longest_phrase)) return std::nullopt;
  // Without brackets, the line may be a table's heading, two labels, or a move in a chat.
  const bool is_doubtful = value.find_first_of(":\t,;") != std::string_view::npos ||
                           side_named(folded(value)) || is_all_movetext(value) ||
                           likeness_of(value) != Likeness::Nothing ||
                           (tag.name == "Variant" && games_named(value).empty());
  if (!in_brackets && is_doubtful) return std::nullopt;
  tag.value = on_one_line(value);
  text.remove_prefix(line.size() - rest.size());
  return tag;
}

Likeness likeness_of(std::string_view text) {
  std::string_view start = text;
  Likeness most = take_move(start) && is_all_movetext(start) ? Likeness::Moves : Likeness::Nothing;
  bool after_colon = false;
  while (!text.empty() && most < Likeness::Tag) {
    const std::string_view near = first_line(text.substr(0, longest_phrase));
    if (starts_like_tag(near)) most = std::max(most, Likeness::Tag);
    after_colon |= text.starts_with(": ");
    if (punctuation.find(text.front()) != std::string_view::npos) {
      text.remove_prefix(1);
    } else if (!take_gap(text)) {
      most = std::max(most, likeness_at(near, std::exchange(after_colon, false)));
      // The parts of a date or a time are not words of their own.
      const bool is_number = text.front() >= '0' && text.front() <= '9';
      take_any_word(text, is_number ? " \t\n,;()[]" : punctuation);
    }
  }
  return most;
}

bool names_columns(std::string_view line) {
  std::vector<std::string_view> cells;
  for (line = line.substr(0, longest_phrase); !(line = after_any(line, "\t,;|\" ")).empty();)
    cells.push_back(trimmed(take_any_word(line, "\t,;|\""), " "));
  if (cells.size() != 2 && cells.size() != 3) return false;
  return side_named(folded(cells.back())) != 1 && !after_any(cells.back(), "-:").empty();
}

}  // namespace mancala::notation
