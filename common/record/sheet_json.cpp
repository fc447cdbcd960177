#include "record/sheet_json.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <utility>

#include "core/text.hpp"
#include "record/json.hpp"
#include "record/settling.hpp"

namespace mancala {
namespace {

// Other programs may use these keys otherwise, so a value of another form is passed over.

std::string name_in(const nlohmann::json& value) {
  return value.is_string() ? on_one_line(value.get<std::string>()) : "";
}

std::optional<std::vector<int>> seats_in(const nlohmann::json& object, const char* key) {
  const auto list = object.find(key);
  const auto is_small = [](const nlohmann::json& seat) { return seat.is_number_unsigned() && seat < 100; };
  if (list == object.end() || !list->is_array() || !std::all_of(list->begin(), list->end(), is_small))
    return std::nullopt;
  return list->get<std::vector<int>>();
}

void read_surroundings(const nlohmann::json& object, ScoreSheet& sheet) {
  if (const auto players = object.find("players"); players != object.end() && players->is_array()) {
    for (const nlohmann::json& name : *players) sheet.players.push_back(name_in(name));
  }
  if (const auto result = object.find("result"); result != object.end()) {
    if (auto winners = seats_in(*result, "winners"))
      sheet.result = Result{.winners = *std::move(winners),
                            .reason = name_in(result->value("reason", nlohmann::json()))};
  }
  sheet.resigned = seats_in(object, "resigned").value_or(std::vector<int>());
  if (const auto tags = object.find("tags"); tags != object.end() && tags->is_object()) {
    for (const auto& [name, value] : tags->items()) {
      if (!name_in(value).empty()) sheet.tags[on_one_line(name)] = name_in(value);
    }
  }
}

}  // namespace

Expected<ScoreSheet> read_record(std::string_view json, const MustStop& must_stop) {
  const auto object = parse_json_object(json);
  if (!object) return object.error();
  auto record = record_from_json(*object);
  if (!record) return record.error();
  ScoreSheet sheet{.record = *std::move(record)};
  read_surroundings(*object, sheet);
  return notation::settle(std::move(sheet), must_stop);
}

nlohmann::json sheet_to_json(const ScoreSheet& sheet) {
  nlohmann::json object = record_to_json(sheet.record);
  object["players"] = sheet.players;
  object["result"] = nullptr;
  if (const auto& result = sheet.result)
    object["result"] = {{"winners", result->winners}, {"scores", result->scores}, {"reason", result->reason}};
  if (!sheet.resigned.empty()) object["resigned"] = sheet.resigned;
  if (!sheet.tags.empty()) object["tags"] = sheet.tags;
  if (!sheet.warnings.empty()) object["warnings"] = sheet.warnings;
  return object;
}

}  // namespace mancala
