#include "core/json_writer.hpp"

#include <fmt/format.h>

#include <cmath>
#include <iterator>
#include <nlohmann/json.hpp>

namespace mancala {
namespace {

constexpr auto stands_for_itself = [] {
  std::array<bool, 256> bytes{};
  for (int byte = ' '; byte <= '~'; ++byte) bytes[byte] = byte != '"' && byte != '\\';
  return bytes;
}();

/// Kept apart, so that plain text does not pay for its stack frame.
[[gnu::noinline]] void append_escaped(std::string& out, std::string_view text) {
  out += nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

}  // namespace

void JsonWriter::value(double number) {
  if (!std::isfinite(number)) return value(nullptr);
  fmt::format_to(std::back_inserter(slot()), "{}", number);
}

void JsonWriter::value(std::string_view text) {
  for (const char byte : text) {
    if (!stands_for_itself[static_cast<unsigned char>(byte)]) return append_escaped(slot(), text);
  }
  slot() += '"';
  out_ += text;
  out_ += '"';
}

}  // namespace mancala
