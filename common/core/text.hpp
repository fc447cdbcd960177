#pragma once

#include <string>
#include <string_view>

namespace mancala {

/// Someone's text in double quotes, fit for a message or a log line: cut short, valid UTF-8, and
/// with no control characters.
std::string quote(std::string_view text);

}  // namespace mancala
