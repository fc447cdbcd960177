#include "core/json_writer.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <iterator>
#include <nlohmann/json.hpp>

namespace mancala {

void JsonWriter::value(double number) {
  if (!std::isfinite(number)) return value(nullptr);
  fmt::format_to(std::back_inserter(slot()), "{}", number);
}

void JsonWriter::value(std::string_view text) {
  const auto stands_for_itself = [](char byte) {
    return byte >= ' ' && byte <= '~' && byte != '"' && byte != '\\';
  };
  if (!std::ranges::all_of(text, stands_for_itself))
    return raw(nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace));
  slot() += '"';
  out_ += text;
  out_ += '"';
}

}  // namespace mancala
