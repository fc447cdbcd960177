#pragma once

#include <CLI/CLI.hpp>
#include <functional>
#include <string>

#include "util/limits.hpp"

namespace mancala::cli {

/// `--some-flag` is also `MANCALA_SOME_FLAG`.
std::string variable_for(const std::string& flag);

/// Not CLI11's validator, because some of its versions ignore an environment variable that fails one.
std::int64_t within(std::int64_t value, std::int64_t least, std::int64_t most, const std::string& flag);

/// Each flag writes its limit as it is read, so both must outlive the command.
void add_limit_flags(CLI::App& command, server::Limits& limits, server::Retention& retention);

/// What `--no-rate-limits` does.
void lift_rate_limits(server::Limits& limits);

}  // namespace mancala::cli
