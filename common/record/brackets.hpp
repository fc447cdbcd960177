#pragma once

#include <string_view>

/// Each function takes the bracket that starts the text, with all that it holds.
namespace mancala::notation {

enum class Bracket { Closed, LeftOpen, TooDeep };

/// One that is left open ends where a tag starts a line, so that it does not swallow the games that follow.
Bracket take_comment(std::string_view& text);
/// Likewise. It may hold comments and variations.
Bracket take_variation(std::string_view& text);
/// A record that was cut short ends where another starts a line.
Bracket take_json_object(std::string_view& text);

}  // namespace mancala::notation
