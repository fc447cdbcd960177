#pragma once

#include <array>
#include <string>
#include <string_view>

#include "mancala/error.hpp"

// Names in any script, and when two of them are the same. Safe on any thread.
namespace mancala::server {

/// Names that share one of these could be taken for each other. One is by the letters and one by their
/// shapes: "Ian" is "ian" by the first and "lan" by the second, though those two differ.
using Skeletons = std::array<std::string, 2>;

struct Username {
  std::string shown;
  std::string folded;
  Skeletons skeletons;
};

/// Fails with `bad_username`.
Expected<Username> parse_username(std::string_view typed);

/// Without case, width, invisible characters or the spaces round it.
std::string fold_name(std::string_view name);
/// By Unicode's confusables (UTS #39). Any run of spaces, punctuation and symbols counts as one separator.
Skeletons skeletons_of(std::string_view name);

/// In NFKC, so that a password is the same from any keyboard.
std::string normalise_password(std::string_view typed);

}  // namespace mancala::server
