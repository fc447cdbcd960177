#pragma once

#include <string>

namespace mancala::cli {

/// Sends the log to standard error, as `text` or as a `json` object a line. Throws for any other format.
void start_logging(const std::string& format);

/// For a tool that reports for itself what a server would log.
void log_nothing();

}  // namespace mancala::cli
