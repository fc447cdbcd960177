#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/options.hpp"
#include "mechanics/recipe.hpp"

/// The game whose options are a recipe. docs/custom.md is the reference.
namespace mancala::custom {

const std::vector<OptionSpec>& option_specs();
std::vector<Preset> presets();

/// Two settings that do not go together, as far as can be told without setting the board up.
std::optional<Error> find_clash(const Settings& settings);

/// The settings must not clash.
Recipe recipe_for(const Settings& settings);
std::vector<std::string> rules_in_words(const Settings& settings, const Board& board);

inline bool is_ring(const Settings& settings) {
  return settings.word("board").starts_with("ring");
}

}  // namespace mancala::custom
