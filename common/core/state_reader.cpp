#include "core/state_reader.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

namespace mancala {

int StateReader::count_at(const std::string& key, const std::string& pointer, int fallback) const {
  constexpr int most = 255;
  const auto member = members_.find(key);
  if (member == members_.end()) return fallback;
  const auto json = nlohmann::json::parse(member->second, nullptr, false);
  const nlohmann::json::json_pointer path(pointer);
  if (!json.contains(path)) return fallback;
  const nlohmann::json& value = json[path];
  if (value.is_boolean()) return value.get<bool>() ? 1 : 0;
  return value.is_number_unsigned() && value <= most ? value.get<int>() : fallback;
}

int StateReader::count(const std::string& key, int fallback) const {
  return count_at(key, "", fallback);
}

int StateReader::count(const std::string& key, int index, int fallback) const {
  return count_at(key, fmt::format("/{}", index), fallback);
}

int StateReader::count(const std::string& key, const Board& board, Place pit, int fallback) const {
  return count_at(key, fmt::format("/{}/{}", board.row(pit), board.column(pit)), fallback);
}

PitSet StateReader::pits(const std::string& key, const Board& board) const {
  PitSet pits;
  for (const Place pit : board.pits()) {
    if (count(key, board, pit, 0) == 1) pits.insert(pit);
  }
  return pits;
}

}  // namespace mancala
