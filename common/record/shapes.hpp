#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

/// What a line looks like, before anything is read from it.
namespace mancala::notation {

std::string_view after_any(std::string_view text, std::string_view characters);
/// Without its line break.
std::string_view first_line(std::string_view text);
bool is_blank(std::string_view text);

bool starts_with_tag(std::string_view text);
/// `{"key":`, as no comment begins.
bool starts_with_json(std::string_view text);
/// Tells a line of moves from a title such as "A fine game" or "12 games from Astana".
bool starts_with_moves(std::string_view line);
bool ends_with_move(std::string_view line);
/// Has it nothing but moves, their numbers and signs, semicolons and a result?
bool is_all_movetext(std::string_view line);

/// The length of what a chat or a sentence puts before a record, or before moves that are numbered 1 or
/// `next_number`. None if the text's first line has no such moves.
std::optional<std::size_t> lead_in_size(std::string_view text, int next_number);

}  // namespace mancala::notation
