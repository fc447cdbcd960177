#include "app/cli/record_lines.hpp"

#include <fmt/format.h>

#include <istream>
#include <optional>
#include <ostream>
#include <string_view>

#include "protocol/documents.hpp"

namespace mancala::cli {
namespace {

constexpr std::size_t max_line_bytes = std::size_t{1024} * 1024;
constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";

/// Reads a whole line, but keeps at most one byte past the limit.
std::optional<std::string> read_line(std::istream& in) {
  std::string line;
  for (auto byte = in.rdbuf()->sbumpc(); byte != '\n'; byte = in.rdbuf()->sbumpc()) {
    if (byte == std::istream::traits_type::eof()) return line.empty() ? std::nullopt : std::optional(line);
    if (line.size() <= max_line_bytes) line += static_cast<char>(byte);
  }
  return line;
}

/// None for a blank line.
std::optional<Expected<std::string>> answer_line(std::string_view line, const RecordAnswer& answer) {
  if (line.size() > max_line_bytes) {
    return Error{"bad_message", fmt::format("The line is over {} bytes long.", max_line_bytes)};
  }
  if (line.starts_with(byte_order_mark)) line.remove_prefix(byte_order_mark.size());
  if (line.find_first_not_of(" \t\r") == std::string_view::npos) return std::nullopt;

  const auto record = parse_record(line);
  if (!record) return record.error();
  return answer(*record);
}

}  // namespace

bool answer_record_lines(std::istream& in, std::ostream& out, const RecordAnswer& answer) {
  bool all_answered = true;
  while (const auto line = read_line(in)) {
    const auto reply = answer_line(*line, answer);
    if (!reply) continue;
    if (*reply) {
      out << **reply;
    } else {
      out << server::error_document(reply->error());
      all_answered = false;
    }
    if (!(out << '\n' << std::flush)) return false;
  }
  return all_answered;
}

}  // namespace mancala::cli
