#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/options.hpp"
#include "games/game_code.hpp"
#include "mechanics/recipe.hpp"

/// The rules that game files and the designer both speak. docs/custom.md is the reference.
namespace mancala::recipes {

/// The game whose options are the rules.
inline constexpr std::string_view designed_game = "custom";
inline constexpr int most_name_characters = 40;

/// Every rule, after the design's `name`.
const std::vector<OptionSpec>& option_specs();
/// Null if there is no such rule.
const OptionSpec* find_rule(std::string_view name);

/// Checks each rule alone, and adds the defaults of the rest.
Expected<Options> complete(const Options& rules);
/// Those that differ from their defaults.
Options stated(const Options& rules);

/// Refuses complete rules that do not go together. With `tells`, the game can put them in words.
Expected<Rules> make(const Options& rules, const Terms& terms, bool tells);

inline bool lacks_layout(const Settings& settings) {
  return settings.is("layout", "random") && settings.grid("pits").empty();
}
/// Deals every side the same random spread, of as many seeds as a side has now.
Grid draw_layout(const Settings& settings, std::uint64_t random_seed);

/// Two settings that do not go together, as far as can be told without setting the board up.
std::optional<Error> find_clash(const Settings& settings);

// For these, the settings must not clash.
Board board_for(const Settings& settings);
Grid layout_for(const Settings& settings, const Board& board);
Recipe recipe_for(const Settings& settings);
std::vector<MechanicMaker> mechanics_for(const Settings& settings, const Board& board);
std::vector<std::string> rules_in_words(const Settings& settings, const Board& board);

inline bool is_ring(const Settings& settings) {
  return settings.word("board").starts_with("ring");
}
inline int seats_in(const Settings& settings) {
  if (is_ring(settings)) return settings.word("board").back() - '0';
  return settings.is("board", "one-row") ? 1 : 2;
}
inline int rows_in(const Settings& settings) {
  if (settings.is("board", "three-rows")) return 3;
  return settings.is("board", "four-rows") ? 4 : seats_in(settings);
}

}  // namespace mancala::recipes
