#pragma once

#include <cstdint>
#include <memory>
#include <string_view>
#include <utility>
#include <vector>

#include "core/game.hpp"
#include "core/options.hpp"

namespace mancala {

using Rules = std::shared_ptr<const Game>;

/// A game that is too different to be a recipe. Its file names it with `code`.
struct GameCode {
  std::vector<OptionSpec> options;
  /// Each option has been checked alone; this refuses those that do not go together.
  Expected<Rules> (*make)(const Settings& settings) = nullptr;
  /// Draws the option `pits`, for a game whose layout is random.
  Grid (*draw_layout)(const Settings& settings, std::uint64_t random_seed) = nullptr;
};

/// Null if there is none of that name.
const GameCode* find_code(std::string_view name);

template <class Concrete, class... Arguments>
Expected<Rules> make_rules(Arguments&&... arguments) {
  return Rules(std::make_shared<const Concrete>(std::forward<Arguments>(arguments)...));
}

/// A `GameCode::make` for a game that is built from its settings and refuses none of them.
template <class Concrete>
Expected<Rules> from_settings(const Settings& settings) {
  return make_rules<Concrete>(settings);
}

}  // namespace mancala
