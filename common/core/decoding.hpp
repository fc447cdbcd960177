#pragma once

#include <string>
#include <string_view>

#include "mancala/error.hpp"

namespace mancala {

/// Stands for bytes that mean nothing in the encoding.
inline constexpr std::string_view undecoded = "\uFFFD";

struct DecodedText {
  std::string text;       ///< UTF-8 with LF line ends, and no byte order marks or NULs.
  bool had_nuls = false;  ///< So any letter beyond ASCII may be wrong.
};

/// The encoding is the one of the byte order mark, or else the one named, or else UTF-8. Fails with
/// `bad_message` if the name is unknown or the file is not text.
Expected<DecodedText> decode_text(std::string_view bytes, std::string_view encoding);

}  // namespace mancala
