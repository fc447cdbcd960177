#include "features/site/shelves.hpp"

#include <algorithm>
#include <array>
#include <tuple>

namespace mancala::server {
namespace {

constexpr auto region_order = std::to_array<std::string_view>(
    {"west-africa", "north-africa", "east-africa", "southern-africa", "middle-east", "central-asia",
     "south-asia", "southeast-asia", "europe", "americas", "other"});
constexpr auto kind_order =
    std::to_array<std::string_view>({"one-lap", "relay", "traps", "four-rows", "unique"});

auto place_on_shelves(const GameInfo* game) {
  const bool is_famous = game->fame > 0;
  return std::tuple(!is_famous, game->fame, !game->is_built_in, !game->presets.empty(),
                    std::ranges::find(region_order, game->region) - region_order.begin(),
                    std::ranges::find(kind_order, game->kind) - kind_order.begin());
}

}  // namespace

std::string_view shelf_of(const GameInfo& game) {
  if (game.fame > 0) return "best-known";
  if (!game.is_built_in) return "local";
  return game.presets.empty() ? std::string_view(game.region) : "design";
}

std::vector<const GameInfo*> shelved_games() {
  std::vector<const GameInfo*> games = catalogue();
  std::ranges::stable_sort(games, {}, place_on_shelves);
  return games;
}

}  // namespace mancala::server
