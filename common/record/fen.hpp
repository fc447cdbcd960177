#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "mancala/record.hpp"

/// Positions of two rows, as the tag `FEN` gives them.
namespace mancala::notation {

/// Reads either form below. Checks the form only.
std::optional<Start> read_fen(std::string_view text);

/// `4-4-4-4-4-4-4-4-4-4-4-4-0-0-S`: the pits in sowing order, the stores and the side to move.
std::string ogn_fen(const Start& start);
/// PlayStrategy's `9S,t,2,…/9S,… 0 0 S 1`: North's row, then South's, each from South's left.
std::string pgn_fen(const Start& start);

}  // namespace mancala::notation
