#pragma once

#include <string>

namespace mancala::cli {

/// Sends the log to standard error, as `text` or as a `json` object a line. Throws for any other format.
void start_logging(const std::string& format);

}  // namespace mancala::cli
