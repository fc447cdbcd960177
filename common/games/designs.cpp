#include "games/designs.hpp"

#include <fmt/format.h>

#include "core/text.hpp"
#include "games/catalogue.hpp"
#include "games/recipes/vocabulary.hpp"

namespace mancala {
namespace {

std::string id_for(std::string_view name) {
  constexpr std::size_t longest = 30;
  std::string id;
  for (const char letter : files::fold(name.substr(0, longest))) {
    const bool fits = (letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9');
    if (fits || (letter == '-' && !id.empty() && !id.ends_with('-'))) id += letter;
  }
  if (id.ends_with('-')) id.pop_back();
  if (id.empty()) return "our-game";
  return files::is_game_id(id) && Shelf::built_in().find(id) == nullptr ? id : "our-" + id;
}

}  // namespace

Expected<DesignFile> write_design(const Options& options) {
  if (const auto playable = complete_options(recipes::designed_game, options, 0); !playable)
    return playable.error();
  Options rules = recipes::stated(*recipes::complete(options));
  const auto named = rules.extract("name");
  std::string name = named ? std::get<std::string>(named.mapped()) : "";
  if (is_blank(name) || overrides_direction(name)) name = "Our game";
  const std::string id = id_for(name);
  return DesignFile{id + ".toml", files::write_game_file(id, name, rules)};
}

Expected<Options> read_design(std::string_view bytes) {
  try {
    const files::GameFile file = files::read_game_file(bytes);
    if (file.has("code"))
      throw files::Mistake(file.line_of("code"),
                           "This game has code of its own, which the designer cannot change.");
    const Definition game(file, file.has("extends") ? &shelf().parent_for(file) : nullptr);
    Options options =
        recipes::stated(game.rules_under(*with_defaults(game.info(), {}), game.info().revision));
    options["name"] = game.info().name;
    return options;
  } catch (const files::Mistake& mistake) {
    return Error{"bad_recipe", fmt::format("Line {}: {}", mistake.line(), mistake.what())};
  }
}

}  // namespace mancala
