#pragma once

#include <functional>
#include <iosfwd>
#include <string>

#include "mancala/error.hpp"
#include "mancala/record.hpp"

namespace mancala::cli {

using RecordAnswer = std::function<Expected<std::string>(const Record&)>;

/// Reads a record a line, and writes and flushes its answer or error before it reads the next, so
/// that another program can converse through pipes. Returns whether every line had an answer.
bool answer_record_lines(std::istream& in, std::ostream& out, const RecordAnswer& answer);

}  // namespace mancala::cli
