#pragma once

#include <memory>
#include <utility>

#include "core/game.hpp"
#include "core/options.hpp"
#include "mancala/catalogue.hpp"

namespace mancala {

using Rules = std::shared_ptr<const Game>;

/// What a game's file gives the catalogue.
struct Definition {
  GameInfo info;
  /// Each option has been checked alone; this refuses those that do not go together.
  Expected<Rules> (*make)(const Settings& settings) = nullptr;
  /// Draws the option `pits`, for a game whose layout is random.
  Grid (*draw_layout)(const Settings& settings, std::uint64_t random_seed) = nullptr;
};

template <class Concrete, class... Arguments>
Expected<Rules> make_rules(Arguments&&... arguments) {
  return Rules(std::make_shared<const Concrete>(std::forward<Arguments>(arguments)...));
}

/// A `Definition::make` for a game that is built from its settings and refuses none of them.
template <class Concrete>
Expected<Rules> from_settings(const Settings& settings) {
  return make_rules<Concrete>(settings);
}

}  // namespace mancala
