#include "record/variants.hpp"

#include <algorithm>
#include <initializer_list>
#include <string>
#include <utility>

#include "record/words.hpp"

namespace mancala::notation {
namespace {

std::string name_key(std::string_view name) {
  std::string key = folded(name);
  std::erase_if(key, [](char each) { return std::string_view(" -_'").find(each) != std::string_view::npos; });
  return key;
}

const std::multimap<std::string, std::string>& games_by_name() {
  static const auto games = [] {
    std::multimap<std::string, std::string> all = {{"калах", "kalah"}, {"вари", "oware"}};
    for (const GameInfo* game : catalogue()) {
      all.emplace(name_key(game->id), game->id);
      all.emplace(name_key(game->name), game->id);
    }
    // One game's own name may be another's other name.
    const auto own_names = all;
    for (const GameInfo* game : catalogue()) {
      for (const std::string& name : game->other_names) {
        if (!own_names.contains(name_key(name))) all.emplace(name_key(name), game->id);
      }
    }
    return all;
  }();
  return games;
}

/// One of a game's other names may be that of a variant, such as Congklak.
Record opening_of(const std::string& id, const std::string& key) {
  Record opening{.game = id};
  for (const OptionSpec& spec : (*find_game(id))->options) {
    for (const OptionChoice& choice : spec.choices) {
      const std::string_view name = std::string_view(choice.label).substr(0, choice.label.find(','));
      if (name_key(name) == key && choice.value != spec.default_value)
        opening.options[spec.name] = choice.value;
    }
  }
  return opening;
}

}  // namespace

Record oware_opening() {
  return {.game = "oware"};
}

Record togyz_opening() {
  return {.game = "togyz-kumalak", .options = {{"variant", std::string("togyz-kumalak")}}};
}

Record bestemshe_opening() {
  return {.game = "togyz-kumalak", .options = {{"variant", std::string("bestemshe")}}};
}

std::vector<Record> games_named(std::string_view name) {
  const std::string key = name_key(name);
  const auto mentions = [&](std::initializer_list<std::string_view> parts) {
    return std::ranges::any_of(parts, [&](auto part) { return key.find(part) != std::string::npos; });
  };
  if (mentions({"bestemse", "bestemshe", "бестемше"})) return {bestemshe_opening()};
  if (mentions({"togyz", "toguz", "togiz", "togız", "toqqiz", "kumalak", "qumalaq", "korgool", "тоғыз",
                "тогыз", "тогуз", "тогиз", "құмалақ", "кумалак", "коргоол"}))
    return {togyz_opening()};
  // Ouril goes by that name too, but files in OGN that have it are Oware's.
  if (key == "ouri") return {oware_opening()};

  std::vector<Record> openings;
  for (auto [each, end] = games_by_name().equal_range(key); each != end; ++each) {
    Record opening = each->second == "togyz-kumalak" ? togyz_opening() : opening_of(each->second, key);
    if (std::ranges::count(openings, opening) == 0) openings.push_back(std::move(opening));
  }
  // Only now, or Hawalis would be taken for Awalé.
  if (openings.empty() && mentions({"oware", "abapa", "awal", "awele", "овари", "оваре", "авале"}))
    return {oware_opening()};
  return openings;
}

}  // namespace mancala::notation
