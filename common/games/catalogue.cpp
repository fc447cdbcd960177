#include "games/catalogue.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>

#include "core/text.hpp"
#include "games/start.hpp"

/// Every game, in the order shown. Each is a namespace with a `definition()`, in a file of that name.
// clang-format off
#define MANCALA_GAMES(GAME) \
  GAME(kalah) GAME(oware) GAME(torus) GAME(togyz_kumalak) GAME(bao) GAME(omweso) GAME(kalah_ring) \
  GAME(songo) GAME(bechi) GAME(alemungula) GAME(modi) GAME(urar) \
  GAME(ba_awa) GAME(ayo_ayo) GAME(anywoli) GAME(pallankuzhi) GAME(sokusowo) GAME(giuthi) GAME(lab_madjnuni) \
  GAME(selus) GAME(sulus_aidi) GAME(sulus_nishtaw) GAME(lame) \
  GAME(igisoro) GAME(tshuba) \
  GAME(kauri) GAME(redu) GAME(ohojichi) GAME(tchuka_ruma) \
  GAME(custom)
// clang-format on

#define MANCALA_DECLARE(game) \
  namespace mancala::game {   \
  Definition definition();    \
  }
MANCALA_GAMES(MANCALA_DECLARE)

namespace mancala {
namespace {

const std::vector<Definition>& definitions() {
#define MANCALA_LIST(game) game::definition(),
  static const std::vector<Definition> all = {MANCALA_GAMES(MANCALA_LIST)};
  return all;
}

Expected<const Definition*> find_definition(std::string_view id) {
  const auto found =
      std::ranges::find_if(definitions(), [&](const Definition& game) { return game.info.id == id; });
  if (found == definitions().end())
    return Error{"unknown_game", fmt::format("There is no game {}.", quote(id))};
  return &*found;
}

/// Most rooms play a game as it comes, and can share one copy of its rules.
Expected<Rules> rules_for(const Definition& game, const Options& options, int revision) {
  static const auto usual = [] {
    std::map<const Definition*, std::pair<Options, Rules>> made;
    for (const Definition& each : definitions()) {
      const Options defaults = *with_defaults(each.info, {});
      if (const auto rules = each.make(Settings(defaults, each.info.revision)))
        made[&each] = {defaults, *rules};
    }
    return made;
  }();
  const auto found = usual.find(&game);
  if (found != usual.end() && revision == game.info.revision && options == found->second.first)
    return found->second.second;
  return game.make(Settings(options, revision));
}

/// The games that have nothing to a position but its pits, stores, traps and turn.
constexpr auto games_with_a_start = std::to_array<std::string_view>(
    {"kalah", "kalah-ring", "oware", "tchuka-ruma", "togyz-kumalak", "torus"});

Expected<Setup> with_start(Setup setup, const Start& start) {
  if (std::ranges::count(games_with_a_start, setup.record.game) == 0) {
    return Error{
        "bad_option",
        fmt::format(R"(A record of {} cannot have a "start" position; one of {} can.)", setup.record.game,
                    join({games_with_a_start.begin(), games_with_a_start.end()}, "or"))};
  }
  const auto position = position_from(*setup.rules, start);
  if (!position) return position.error();
  setup.start = *position;
  setup.record.start = start;
  setup.record.start->stores.resize(setup.rules->board().seats());
  return setup;
}

}  // namespace

const std::vector<const GameInfo*>& catalogue() {
  static const std::vector<const GameInfo*> games = [] {
    std::vector<const GameInfo*> infos;
    for (const Definition& game : definitions()) infos.push_back(&game.info);
    return infos;
  }();
  return games;
}

Expected<const GameInfo*> find_game(std::string_view id) {
  const auto game = find_definition(id);
  if (!game) return game.error();
  return &(*game)->info;
}

Expected<Options> complete_options(std::string_view game, const Options& chosen, std::uint64_t random_seed) {
  const auto found = find_definition(game);
  if (!found) return found.error();
  const Definition& definition = **found;
  auto options = with_defaults(definition.info, chosen);
  if (!options) return options;
  const Settings settings(*options, definition.info.revision);
  if (definition.draw_layout != nullptr && !settings.has("pits")) {
    options->emplace("pits", definition.draw_layout(settings, random_seed));
  }
  if (const auto rules = definition.make(settings); !rules) return rules.error();
  return options;
}

bool lacks_layout(const Record& record) {
  const auto found = find_definition(record.game);
  return found && (*found)->draw_layout != nullptr && !record.options.contains("pits");
}

Expected<Record> complete_record(Record record, std::uint64_t random_seed) {
  auto options = complete_options(record.game, record.options, random_seed);
  if (!options) return options.error();
  record.options = *std::move(options);
  auto setup = set_up(record);
  if (!setup) return setup.error();
  setup->record.moves = std::move(record.moves);
  return std::move(setup->record);
}

Expected<Setup> set_up(const Record& record) {
  const auto found = find_definition(record.game);
  if (!found) return found.error();
  const GameInfo& info = (*found)->info;
  const int revision = record.revision.value_or(info.revision);
  if (revision < 1 || revision > info.revision) {
    return Error{"bad_option",
                 fmt::format("This program has no revision {} of the rules of {}; its latest is {}.",
                             revision, info.name, info.revision)};
  }
  auto options = with_defaults(info, record.options);
  if (!options) return options.error();
  // A start position covers the layout, so any will do.
  if (record.start && (*found)->draw_layout != nullptr && !options->contains("pits"))
    options->emplace("pits", (*found)->draw_layout(Settings(*options, revision), 0));
  const auto rules = rules_for(**found, *options, revision);
  if (!rules) return rules.error();
  Setup setup{
      *rules, {.game = info.id, .options = std::move(*options), .revision = revision}, (*rules)->start()};
  if (record.start) return with_start(std::move(setup), *record.start);
  return setup;
}

}  // namespace mancala
