#include "record/room_facts.hpp"

#include <fmt/format.h>

#include <chrono>
#include <cstdint>
#include <nlohmann/json.hpp>
#include <optional>

namespace mancala::notation {
namespace {

std::optional<double> amount_in(const nlohmann::json& object, const char* key) {
  const auto found = object.find(key);
  constexpr double start_of_year_10000 = 253'402'300'800'000;
  if (found == object.end() || !found->is_number()) return std::nullopt;
  const auto amount = found->get<double>();
  return amount >= 0 && amount < start_of_year_10000 ? std::optional(amount) : std::nullopt;
}

void keep_time(const nlohmann::json& record, const char* key, const char* tag, ScoreSheet& sheet) {
  using namespace std::chrono;
  const std::optional<double> unix_ms = amount_in(record, key);
  if (!unix_ms) return;
  const sys_time<milliseconds> moment(milliseconds(static_cast<std::int64_t>(*unix_ms)));
  const year_month_day date(floor<days>(moment));
  const hh_mm_ss time(moment - floor<days>(moment));
  const auto joined_by = [&](char sign) {
    return fmt::format("{1}{0}{2:02}{0}{3:02}", sign, static_cast<int>(date.year()),
                       static_cast<unsigned>(date.month()), static_cast<unsigned>(date.day()));
  };
  sheet.tags.try_emplace("Date", joined_by('.'));
  sheet.tags.try_emplace(
      tag, fmt::format("{}T{:02}:{:02}:{:02}.{:03}Z", joined_by('-'), time.hours().count(),
                       time.minutes().count(), time.seconds().count(), time.subseconds().count()));
}

void keep_clock(const nlohmann::json& clock, ScoreSheet& sheet) {
  const std::optional<double> initial = amount_in(clock, "initial");
  if (!initial) return;
  const double increment = amount_in(clock, "increment").value_or(0);
  sheet.tags.try_emplace(
      "TimeControl", increment > 0 ? fmt::format("{}+{}", *initial, increment) : fmt::format("{}", *initial));
}

void name_bots(const nlohmann::json& bots, ScoreSheet& sheet) {
  if (sheet.players.size() < bots.size()) sheet.players.resize(bots.size());
  for (std::size_t seat = 0; seat < bots.size(); ++seat) {
    if (bots[seat].is_number_unsigned() && sheet.players[seat].empty())
      sheet.players[seat] = fmt::format("Computer (level {})", bots[seat].get<std::uint64_t>());
  }
}

}  // namespace

void read_room_facts(const nlohmann::json& record, ScoreSheet& sheet) {
  keep_time(record, "started_at", "StartedAt", sheet);
  keep_time(record, "ended_at", "EndedAt", sheet);
  if (const auto clock = record.find("clock"); clock != record.end()) keep_clock(*clock, sheet);
  if (const auto given = amount_in(record, "given_moves"); given > 0)
    sheet.tags.try_emplace("GivenMoves", fmt::format("{}", *given));
  if (const auto bots = record.find("bots"); bots != record.end() && bots->is_array())
    name_bots(*bots, sheet);
}

}  // namespace mancala::notation
