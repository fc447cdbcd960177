#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace mancala::server {

/// Encrypts a token under a one-time code, as text. The code must be random, since it is not stretched.
std::string seal_token(std::string_view token, std::string_view code);
/// None unless it was sealed under that code.
std::optional<std::string> unseal_token(std::string_view sealed, std::string_view code);

}  // namespace mancala::server
