#include "core/json_writer.hpp"

#include <fmt/format.h>

#include <algorithm>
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

bool is_plain_byte(char byte) {
  return stands_for_itself[static_cast<unsigned char>(byte)];
}

/// Kept apart, so that a plain word does not pay for its stack frame.
[[gnu::noinline]] void append_any_text(std::string& out, std::string_view text) {
  if (std::ranges::all_of(text, [](char byte) { return is_plain_byte(byte); })) {
    out.append(1, '"').append(text).append(1, '"');
  } else {
    out += nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
  }
}

}  // namespace

void JsonWriter::value(double number) {
  if (!std::isfinite(number)) return value(nullptr);
  fmt::format_to(std::back_inserter(slot()), "{}", number);
}

void JsonWriter::value(std::string_view text) {
  // Most strings are keys and names of pits, for which one append is much cheaper than three.
  std::array<char, 32> word;
  if (text.size() + 2 > word.size()) return append_any_text(slot(), text);
  std::size_t size = 0;
  word[size++] = '"';
  for (const char byte : text) {
    if (!is_plain_byte(byte)) return append_any_text(slot(), text);
    word[size++] = byte;
  }
  word[size++] = '"';
  slot().append(word.data(), size);
}

}  // namespace mancala
