#pragma once

#include <string>
#include <string_view>

#include "mancala/error.hpp"

namespace mancala::notation {

/// A text file as UTF-8 with LF line ends and no byte order marks. It may be UTF-8, UTF-16 of either
/// byte order, Windows-1251 or Windows-1252. Fails with `bad_message` if it is not text.
Expected<std::string> decode_text(std::string_view bytes);

}  // namespace mancala::notation
