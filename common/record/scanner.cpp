#include "record/scanner.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "core/text.hpp"
#include "mancala/score_sheet.hpp"
#include "record/json.hpp"
#include "record/settling.hpp"

namespace mancala::notation {
namespace {

constexpr std::size_t most_tags = 100;
constexpr int most_nesting = max_json_depth;
constexpr std::string_view json_space = " \t\n";

std::string_view after_any(std::string_view text, std::string_view characters) {
  return text.substr(std::min(text.find_first_not_of(characters), text.size()));
}

bool starts_with_tag(std::string_view text) {
  take_gap(text);
  return take_tag(text).has_value();
}

/// `{"key":`, as no comment begins.
bool starts_with_json(std::string_view text) {
  constexpr std::size_t longest_opening = 200;
  text = text.substr(0, longest_opening);
  if (!take(text, "{")) return false;
  text = after_any(text, json_space);
  if (!take(text, "\"")) return false;
  const std::size_t end = text.find('"');
  return end != std::string_view::npos && after_any(text.substr(end + 1), json_space).starts_with(':');
}

/// `2. 76` further along a line shows it to be moves, even if its first ones are mistyped.
bool has_second_move_number(std::string_view line) {
  constexpr std::size_t farthest = 40;
  line = line.substr(0, farthest);
  const std::size_t at = line.substr(0, line.find('\n')).find(" 2.");
  if (at == std::string_view::npos) return false;
  line = after_any(line.substr(at + 3), " ");
  return take_move(line).has_value();
}

/// Tells a line of moves from a title such as "A fine game" or "12 games from Astana".
bool starts_with_moves(std::string_view line) {
  std::optional<int> number = take_move_number(line);
  if (number == 1 && has_second_move_number(line)) return true;
  if (!number && (take(line, "1 ") || take(line, "1\t"))) number = 1;
  take_gap(line);
  const std::optional<WrittenMove> first = take_move(line);
  if (!first) return false;
  if (first->spelling == Spelling::Pits || (number && first->spelling == Spelling::Digits)) return true;
  take_gap(line);
  if (number && line.starts_with('(')) return true;
  return line.empty() || std::string_view("\n{;$").find(line.front()) != std::string_view::npos ||
         take_result(line) || take_move_number(line) || take_move(line);
}

class Scanner {
 public:
  Scanner(std::string_view text, const MustStop& must_stop)
      : rest_(text), must_stop_(must_stop), left_when_asked_(text.size()), counted_to_(text.data()) {}

  Expected<std::vector<WrittenGame>> scan() && {
    while (!rest_.empty() && !refusal_) {
      scan_line();
      mind_the_time();
      take_gap(rest_);
      take(rest_, "\n");
    }
    if (refusal_) return *refusal_;
    return std::move(games_);
  }

 private:
  WrittenGame& game() { return games_.back(); }
  bool at_end_of_line() const { return rest_.empty() || rest_.front() == '\n'; }
  void skip_line() { rest_.remove_prefix(std::min(rest_.find('\n'), rest_.size())); }

  int line() {
    const std::string_view passed(counted_to_, rest_.data() - counted_to_);
    line_ += static_cast<int>(std::ranges::count(passed, '\n'));
    counted_to_ += passed.size();
    return line_;
  }

  void refuse(const std::string& cause) {
    refusal_ = Error{"bad_message", fmt::format("Line {}: {}.", line(), cause)};
    rest_.remove_prefix(rest_.size());
  }

  void mind_the_time() {
    constexpr std::size_t bytes_between_looks = 4096;
    if (refusal_ || left_when_asked_ - rest_.size() < bytes_between_looks) return;
    left_when_asked_ = rest_.size();
    if (!must_stop_ || !must_stop_()) return;
    refusal_ = out_of_time();
    rest_.remove_prefix(rest_.size());
  }

  void complain(std::string problem, int at_line) {
    if (!game().problem.empty()) return;
    game().problem = std::move(problem);
    game().problem_line = at_line;
  }

  void begin_game() {
    games_.push_back({.line = line()});
    open_ = true;
    has_movetext_ = bare_numbers_ = number_is_due_ = false;
    prose_ = {};
    if (games_.size() > max_games_in_a_file)
      refuse(fmt::format("a file may have at most {} games", max_games_in_a_file));
  }

  /// May stop early, after a tag, a result or a record; the rest then counts as a line of its own.
  void scan_line() {
    take_gap(rest_);
    const bool follows_blank = std::exchange(blank_, at_end_of_line());
    if (blank_ || scan_json() || scan_tags()) return;
    if (rest_.starts_with('%') || rest_.starts_with('#') || rest_.starts_with("//")) return skip_line();
    if (!open_) return scan_between_games();
    // What stands apart may be the next game's title. That shows only when no more moves follow.
    if ((follows_blank || !prose_.empty()) && !continues_game()) {
      if (prose_.empty()) {
        prose_line_ = line();
        prose_ = take_any_word(rest_);
      }
      return skip_line();
    }
    scan_movetext();
  }

  void scan_between_games() {
    if (starts_with_moves(rest_)) {
      begin_game();
      return scan_movetext();
    }
    if (!rest_.starts_with('{')) return skip_line();
    skip_comment();
  }

  bool continues_game() const {
    std::string_view text = rest_;
    if (starts_with_moves(text) || text.starts_with('{') || text.starts_with('(') || text.starts_with(';'))
      return true;
    const bool is_movetext = take_result(text) || take_move_number(text);
    take_gap(text);
    // Before any move, a numbered line is the moves, however badly they are written.
    return is_movetext && (!has_movetext_ || text.empty() || text.front() == '\n' || text.front() == '{');
  }

  /// Records may stand one to a line, be spread over lines, or be the items of a list.
  bool scan_json() {
    constexpr std::size_t longest_lead_in = 200;
    const std::string_view head = rest_.substr(0, longest_lead_in);
    const std::string_view text = rest_.substr(head.size() - after_any(head, "[ \t\n").size());
    const bool follows_json = !games_.empty() && !game().json.empty();
    if (!starts_with_json(text) && !(follows_json && text.starts_with('{'))) return false;
    rest_ = text;
    begin_game();
    open_ = false;
    game().json = take_json_object();
    return true;
  }

  /// A record that was cut short ends where another starts a line.
  std::string_view take_json_object() {
    int depth = 0;
    bool in_string = false;
    std::size_t size = 0;
    for (; size < rest_.size() && (size == 0 || depth > 0); ++size) {
      const char next = rest_[size];
      if (next == '\n' && rest_.substr(size + 1).starts_with("{\"")) break;
      if (in_string && next == '\\') ++size;
      if (next == '"' || next == '\n') in_string = next == '"' && !in_string;
      if (in_string) continue;
      if (next == '}' || next == ']') --depth;
      if ((next == '{' || next == '[') && ++depth > most_nesting) {
        refuse(fmt::format("the JSON nests more than {} levels deep", most_nesting));
        return {};
      }
    }
    const std::string_view object = rest_.substr(0, size);
    rest_.remove_prefix(object.size());
    return object;
  }

  bool scan_tags() {
    std::string_view after = rest_;
    std::optional<Tag> tag = take_tag(after);
    if (!tag) return false;
    const auto is_namesake = [name = lower_case(tag->name)](const Tag& other) {
      return lower_case(other.name) == name;
    };
    if (!open_ || has_movetext_ || std::ranges::any_of(game().tags, is_namesake)) begin_game();
    if (!prose_.empty()) complain(quote(prose_) + " is neither a tag nor a move", prose_line_);
    game().tags.push_back(*std::move(tag));
    if (game().tags.size() > most_tags) refuse(fmt::format("a game may have at most {} tags", most_tags));
    if (!refusal_) rest_ = after;
    return true;
  }

  void scan_movetext() {
    for (take_gap(rest_); open_ && !at_end_of_line(); take_gap(rest_)) {
      if (!skip_remark()) scan_word();
      mind_the_time();
    }
  }

  void scan_word() {
    const int at_line = line();
    if (const auto result = take_result(rest_)) {
      game().result = result;
      open_ = false;
      return;
    }
    if (scan_move_number()) return;
    if (!prose_.empty()) complain(quote(prose_) + " is not a move", prose_line_);
    prose_ = {};
    has_movetext_ = true;

    std::optional<WrittenMove> move = take_move(rest_);
    if (!move) return complain(quote(take_any_word(rest_)) + " is not a move", at_line);
    if (!game().problem.empty()) return;
    move->line = at_line;
    game().moves.push_back(*move);
    number_is_due_ = bare_numbers_ && game().moves.size() % 2 == 0;
    if (game().moves.size() > max_moves_in_a_game)
      refuse(fmt::format("a game may have at most {} moves", max_moves_in_a_game));
  }

  bool scan_move_number() {
    std::string_view after = rest_;
    const std::optional<int> number = take_move_number(after);
    if (!number) return scan_bare_number();
    const bool is_for_north =
        rest_.substr(0, rest_.size() - after.size()).find("..") != std::string_view::npos;
    // A last move with a full stop after it looks like a number.
    std::string_view next = after_any(after, " ");
    const bool ends_game = after_any(next, "\n").empty() || next.starts_with("\n\n") || take_result(next);
    if (ends_game && std::abs(*number - game().first_number - (std::ssize(game().moves) / 2)) > 1)
      return false;
    if (number == 1 && has_movetext_ && !is_for_north) begin_game();
    if (!has_movetext_) game().first_number = *number;
    if (!refusal_) rest_ = after;
    return true;
  }

  /// A table has numbers with no dot, which from 11 on look like moves. Only their place tells.
  bool scan_bare_number() {
    std::string_view after = rest_;
    const bool is_next = take_number(after) == (std::ssize(game().moves) / 2) + 1 && take_gap(after);
    if (!is_next || (has_movetext_ && !number_is_due_)) return false;
    bare_numbers_ = true;
    number_is_due_ = false;
    rest_ = after;
    return true;
  }

  bool skip_remark() {
    if (rest_.starts_with(';')) {
      skip_line();
    } else if (rest_.starts_with('{')) {
      skip_comment();
    } else if (rest_.starts_with('(')) {
      skip_variation();
    } else if (take(rest_, "$")) {
      take_number(rest_);
    } else {
      return take(rest_, ".") || take(rest_, "\u2026") || take(rest_, "!") || take(rest_, "?");
    }
    return true;
  }

  /// So that a bracket left open does not swallow the games that follow.
  bool at_end_of_game() const {
    return rest_.empty() || (rest_.front() == '\n' && starts_with_tag(rest_.substr(1)));
  }

  void skip_comment() {
    const int at_line = line();
    while (!take(rest_, "}")) {
      if (at_end_of_game()) return open_ ? complain(R"(a comment has no closing "}")", at_line) : void();
      rest_.remove_prefix(1);
    }
  }

  void skip_variation() {
    const int at_line = line();
    int depth = 0;
    do {
      if (at_end_of_game()) return complain(R"-(a variation has no closing ")")-", at_line);
      if (rest_.front() == '{') {
        skip_comment();
        continue;
      }
      if (rest_.front() == ')') --depth;
      if (rest_.front() == '(' && ++depth > most_nesting)
        return refuse(fmt::format("variations nest more than {} levels deep", most_nesting));
      rest_.remove_prefix(1);
    } while (depth > 0);
  }

  std::string_view rest_;
  const MustStop& must_stop_;
  std::size_t left_when_asked_;
  const char* counted_to_;
  int line_ = 1;
  bool blank_ = false;  ///< The line before was.
  std::vector<WrittenGame> games_;
  std::optional<Error> refusal_;

  // Of the last game.
  bool open_ = false;
  bool has_movetext_ = false;
  bool bare_numbers_ = false;
  bool number_is_due_ = false;
  std::string_view prose_;  ///< The first word of the lines passed over since its last move.
  int prose_line_ = 0;
};

}  // namespace

std::string_view WrittenGame::tag(std::string_view name) const {
  const auto found =
      std::ranges::find_if(tags, [&](const Tag& each) { return lower_case(each.name) == name; });
  return found == tags.end() || found->value == "?" ? std::string_view() : found->value;
}

Expected<std::vector<WrittenGame>> scan_games(std::string_view text, const MustStop& must_stop) {
  return Scanner(text, must_stop).scan();
}

}  // namespace mancala::notation
