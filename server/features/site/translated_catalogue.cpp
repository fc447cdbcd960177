#include "features/site/translated_catalogue.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <utility>

#include "features/site/shelves.hpp"

namespace mancala::server {
namespace {

constexpr std::size_t most_games_in_front = 60;
/// What the client's own files leave of the first load's 100 KB.
constexpr std::size_t most_bytes_in_front = 7000;

FixedDocument json_document(const nlohmann::json& json) {
  return {".json", json.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace)};
}

void translate_members(nlohmann::json& object, std::initializer_list<const char*> keys,
                       const Phrases& phrases) {
  for (const char* key : keys) {
    if (!object.contains(key)) continue;
    const auto found = phrases.find(object[key].get_ref<const std::string&>());
    if (found != phrases.end()) object[key] = found->second;
  }
}

/// A heading may have an entry of its own, since "Captures" is a noun there and a verb among the choices.
void translate_heading(nlohmann::json& option, const Phrases& phrases) {
  const auto found = phrases.find(option.value("group", "") + " (heading)");
  if (found != phrases.end() && option.contains("group")) {
    option["group"] = found->second;
  } else {
    translate_members(option, {"group"}, phrases);
  }
}

void translate_game(nlohmann::json& game, const Phrases& phrases) {
  const nlohmann::json english_name = game["name"];
  translate_members(game, {"name", "origin", "summary"}, phrases);
  nlohmann::json& others = game["other_names"];
  others.insert(others.begin(), english_name);
  std::erase(others.get_ref<nlohmann::json::array_t&>(), game["name"]);
  for (nlohmann::json& option : game["options"]) {
    translate_members(option, {"label", "help"}, phrases);
    translate_heading(option, phrases);
    if (!option.contains("choices")) continue;
    for (nlohmann::json& choice : option["choices"]) translate_members(choice, {"label"}, phrases);
  }
}

nlohmann::json card_of(const nlohmann::json& game, const GameInfo& info) {
  nlohmann::json card = {{"shelf", shelf_of(info)}};
  for (const char* key :
       {"id", "name", "origin", "summary", "provenance", "kind", "board", "start", "designable"}) {
    if (game.contains(key)) card[key] = game[key];
  }
  return card;
}

/// With all that a game is searched and sorted by.
nlohmann::json index_entry(nlohmann::json card, const nlohmann::json& game, const GameInfo& info) {
  card["region"] = info.region;
  card["fame"] = info.fame;
  nlohmann::json& names = card["other_names"] = game["other_names"];
  for (const auto& [language, phrases] : info.translations) {
    const auto name = phrases.find(info.name);
    if (name == phrases.end() || game["name"] == name->second) continue;
    if (std::find(names.begin(), names.end(), name->second) == names.end()) names.push_back(name->second);
  }
  return card;
}

FixedDocument front_of(nlohmann::json cards, std::size_t total) {
  while (true) {
    FixedDocument front = json_document({{"games", cards}, {"total", total}});
    if (front.compressed_size() <= most_bytes_in_front) return front;
    cards.erase(cards.size() - 1);
  }
}

}  // namespace

TranslatedCatalogue translate_catalogue(const nlohmann::json& games, std::string_view language) {
  std::map<std::string, const nlohmann::json*> described;
  for (const nlohmann::json& game : games) described[game["id"]] = &game;

  nlohmann::json index = nlohmann::json::array();
  nlohmann::json front = nlohmann::json::array();
  nlohmann::json designer;
  FixedDocuments by_id;
  for (const GameInfo* info : shelved_games()) {
    nlohmann::json game = *described.at(info->id);
    if (const auto phrases = info->translations.find(language); phrases != info->translations.end())
      translate_game(game, phrases->second);
    if (!info->presets.empty()) {
      game["designable"] = true;
      designer = game;
      // They are many, and a room tells a designed game's rules in sentences.
      game["options"].clear();
      game["presets"].clear();
    }
    nlohmann::json card = card_of(game, *info);
    if (front.size() < most_games_in_front) front.push_back(card);
    index.push_back(index_entry(std::move(card), game, *info));
    by_id.emplace(info->id, json_document(game));
  }
  return {.index = json_document({{"games", index}}),
          .front = front_of(std::move(front), index.size()),
          .designer = json_document(designer),
          .games = std::move(by_id)};
}

}  // namespace mancala::server
