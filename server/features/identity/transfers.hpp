#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>

#include "db/connection.hpp"
#include "mancala/error.hpp"
#include "util/time.hpp"

// Tokens on their way to another device. The store holds neither a token nor its code.
namespace mancala::server {

inline constexpr std::chrono::seconds transfer_code_lifetime = std::chrono::minutes(10);

/// Gives a new code for the token, and drops those that have expired.
std::string issue_transfer(db::Connection& store, std::string_view token, Time now);
/// Gives the token once, unless the code has expired.
std::optional<std::string> redeem_transfer(db::Connection& store, std::string_view code, Time now);

/// The body of `POST /api/me/redeem`.
Expected<std::string> parse_transfer_code(std::string_view body);

}  // namespace mancala::server
