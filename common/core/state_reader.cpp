#include "core/state_reader.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

namespace mancala {
namespace {

/// Null if there is none.
nlohmann::json member_at(const std::map<std::string, std::string>& members, const std::string& key,
                         const std::string& pointer) {
  const auto member = members.find(key);
  if (member == members.end()) return {};
  const auto json = nlohmann::json::parse(member->second, nullptr, false);
  const nlohmann::json::json_pointer path(pointer);
  return json.contains(path) ? json[path] : nlohmann::json();
}

}  // namespace

std::string StateReader::text_at(const std::string& key, const std::string& pointer) const {
  const nlohmann::json value = member_at(members_, key, pointer);
  return value.is_string() ? value.get<std::string>() : "";
}

int StateReader::count_at(const std::string& key, const std::string& pointer, int fallback) const {
  constexpr int most = 9999;
  const nlohmann::json value = member_at(members_, key, pointer);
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

Place StateReader::pit(const std::string& key, const Board& board) const {
  return board.find_pit(text_at(key, "")).value_or(nowhere);
}

Place StateReader::marked(std::string_view mark, const Board& board) const {
  for (const Place place : board.pits()) {
    if (text_at("marks", "/" + board.name(place)) == mark) return place;
  }
  return nowhere;
}

SeatSet StateReader::seats(const std::string& key, SeatSet fallback) const {
  if (!members_.contains(key)) return fallback;
  std::array<Seat, max_seats> list{};
  for (int index = 0; index < max_seats; ++index) list[index] = count(key, index, nobody);
  return SeatSet::of(list);
}

}  // namespace mancala
