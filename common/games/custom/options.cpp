#include <utility>

#include "games/custom/custom.hpp"

namespace mancala::custom {
namespace {

OptionSpec only_if(const OptionCondition& condition, OptionSpec spec) {
  spec.needs.push_back(condition);
  return spec;
}

std::vector<OptionChoice> side_choices() {
  return {{"own", "Your own side"}, {"other", "An opponent's side"}, {"either", "Any side"}};
}

std::vector<OptionSpec> board_options() {
  return {
      choice_option({"board", "Board", "Two players across rows, or three to six round a ring."},
                    {{"two-rows", "Two rows"},
                     {"three-rows", "Three rows"},
                     {"four-rows", "Four rows"},
                     {"ring-3", "A ring for three"},
                     {"ring-4", "A ring for four"},
                     {"ring-5", "A ring for five"},
                     {"ring-6", "A ring for six"}}),
      integer_option({"columns", "Columns", "How many pits each row has."}, {2, 12}, 6),
      only_if({"pits", {Grid()}}, integer_option(seeds_text, {1, 12}, 4)),
      grid_option({"pits", "Layout", "The seeds in each pit, if they are not all the same."}, {0, 20},
                  Grid()),
      choice_option({"stores", "Stores", "Whether you drop a seed in your own store as you pass it."},
                    {{"sown", "Are sown into"}, {"kept", "Only hold captures"}}),
  };
}

std::vector<OptionSpec> sowing_options() {
  return {
      choice_option({"direction", "Direction", "Which way seeds are sown."},
                    {{"ccw", "Anticlockwise"},
                     {"cw", "Clockwise"},
                     {"choice", "The player's choice"},
                     {"by-pit", "Set by the pit"}}),
      choice_option({"first-seed", "First seed", "Where each lap begins."},
                    {{"next", "In the next pit"}, {"lifted", "In the lifted pit"}}),
      boolean_option(
          {"skip-lifted", "Skip the lifted pit", "A lap that comes right round passes over its own pit."},
          false),
      integer_option({"fewest", "Fewest seeds to lift", "A pit with fewer cannot start a move."}, {1, 4}, 1),
      choice_option(
          {"laps", "Laps", "In a relay, a last seed in an occupied pit lifts that pit and sows on."},
          {{"one", "One lap"}, {"relay", "Relay"}, {"reversing", "Relay that reverses"}}),
      choice_option({"circuit", "Sow over", "Where the sowing goes."},
                    {{"board", "The whole board"}, {"own-side", "Your own side only"}}),
  };
}

std::vector<OptionSpec> capture_options() {
  const OptionCondition captures = {"capture", {"across", "counts", "even", "next-pit"}};
  return {
      choice_option({"capture", "Capture", "How the last seed of a lap captures."},
                    {{"across", "Across from an empty pit"},
                     {"counts", "At chosen counts"},
                     {"even", "At even counts"},
                     {"next-pit", "The pit after an empty pit"},
                     {"none", "It never does"}}),
      only_if({"capture", {"counts"}},
              number_list_option({"capture-counts", "Counts", "What the last seed must bring its pit to."},
                                 {1, 12}, {2, 3})),
      only_if(captures, choice_option({"capture-side", "Capture on", "Where the last seed must fall."},
                                      side_choices())),
      only_if({"capture", {"across", "next-pit"}},
              choice_option({"last-seed", "The capturing seed", "Whether the last seed is taken too."},
                            {{"taken", "Is taken too"},
                             {"stays", "Stays"},
                             {"always", "Is taken even with nothing to capture"}})),
      only_if({"capture", {"across", "counts", "even"}},
              choice_option(
                  {"series", "In series", "A capture runs on through the pits that also qualify."},
                  {{"none", "One pit only"}, {"backward", "Back along the sowing"}, {"onward", "Onward"}})),
      only_if({"capture", {"counts", "even"}},
              only_if({"series", {"backward", "onward"}},
                      boolean_option({"series-crosses", "Series crosses sides",
                                      "A series may run on into another side."},
                                     false))),
      only_if(captures,
              choice_option({"capture-for", "Captures go to", "Who gets what the last seed captures."},
                            {{"sower", "The sower"}, {"owner", "The pit's owner"}})),
      choice_option(
          {"passing", "Capture in passing", "A pit that reaches a count in mid-lap is captured at once."},
          {{"none", "No"}, {"sower", "For the sower"}, {"owner", "For the pit's owner"}}),
      only_if({"passing", {"sower", "owner"}},
              integer_option({"passing-count", "Count in passing", "What a seed must bring the pit to."},
                             {2, 12}, 4)),
      integer_option(
          {"opening", "Quiet opening", "How many of the game's first moves neither capture nor make traps."},
          {0, 6}, 0),
  };
}

std::vector<OptionSpec> trap_options() {
  const OptionCondition traps = {"traps", {"weak", "strong", "draining"}};
  return {
      choice_option(
          {"traps", "Traps", "A trap is a claimed pit. Nobody lifts it, and its seeds count for its owner."},
          {{"none", "None"},
           {"weak", "Weak: takes one seed a lap"},
           {"strong", "Strong: swallows the hand"},
           {"draining", "Draining: feeds its owner's store"}}),
      only_if(traps, integer_option({"trap-count", "Trap at", "What the last seed must bring its pit to."},
                                    {2, 12}, 4)),
      only_if(traps,
              choice_option({"trap-side", "Trap on", "Where a trap can be made."}, side_choices(), "other")),
      only_if(traps, choice_option({"trap-for", "Traps belong to", "Who owns a new trap."},
                                   {{"sower", "The sower"}, {"owner", "The pit's owner"}})),
      only_if(traps, integer_option({"trap-limit", "Traps a player",
                                     "The most that one player may own; 0 for any number."},
                                    {0, 6}, 0)),
      only_if({"traps", {"weak", "strong"}},
              boolean_option({"raids", "Raids",
                              "Ending in an opponent's trap takes two seeds from it, and another move."},
                             false)),
  };
}

std::vector<OptionSpec> turn_options() {
  return {
      only_if({"stores", {"sown"}}, boolean_option({"again-store", "Again from the store",
                                                    "A last seed in your store earns another move."},
                                                   true)),
      only_if({"capture", {"across", "counts", "even", "next-pit"}},
              boolean_option({"again-capture", "Again after a capture",
                              "A capture by the last seed earns another move."},
                             false)),
      choice_option({"feeding", "Feeding", "What you must do for an opponent who has no seeds."},
                    {{"none", "Nothing"}, {"sow", "Sow a seed there"}, {"leave", "Leave a seed there"}}),
      only_if({"capture", {"across", "counts", "even", "next-pit"}},
              choice_option(
                  {"grand-slam", "Grand slam", "What happens to a capture of all of the opponent's seeds."},
                  {{"capture", "Captures"},
                   {"no-capture", "Captures nothing"},
                   {"forbidden", "Is forbidden unless forced"},
                   {"illegal", "Is always forbidden"},
                   {"forfeit", "Captures, but forfeits the rest"}})),
      boolean_option(
          {"pie", "Pie rule", "After the first turn, the second player may swap sides instead of sowing."},
          false),
      choice_option({"stuck", "With no move", "What happens when the player to move cannot."},
                    {{"end", "The game ends"}, {"pass", "That player passes"}}),
  };
}

std::vector<OptionSpec> ending_options() {
  const OptionCondition most = {"aim", {"most"}};
  return {
      choice_option({"aim", "Aim", "How the game is won."},
                    {{"most", "Most seeds wins"}, {"rid", "First to be rid of them"}}),
      only_if(most, choice_option({"ending", "Ending", "What ends the game, apart from there being no move."},
                                  {{"empty-side", "Only one side has seeds"},
                                   {"no-move", "Nothing else"},
                                   {"few-seeds", "Few seeds are left"}})),
      only_if({"ending", {"few-seeds"}},
              integer_option(
                  {"few-seeds", "Few means", "The game ends with this many seeds on the board, or fewer."},
                  {1, 20}, 4)),
      only_if(most, choice_option({"leftovers", "Leftovers go to", "Who gets the seeds still on the board."},
                                  {{"owners", "The pits' owners"},
                                   {"nobody", "Nobody"},
                                   {"last-capturer", "The latest capturer"},
                                   {"first-player", "The first player"}})),
      only_if(most, boolean_option({"majority", "Stop at a majority",
                                    "A store with more than half the seeds wins at once."},
                                   false)),
      boolean_option(
          {"repetition", "Stop at a repetition", "The game ends when a position comes round again."}, false),
  };
}

}  // namespace

const std::vector<OptionSpec>& option_specs() {
  static const std::vector<OptionSpec> specs = [] {
    std::vector<OptionSpec> all = {text_option({"name", "Name", "What to call your game."}, 40)};
    const auto add = [&](const char* group, std::vector<OptionSpec> members) {
      for (OptionSpec& spec : members) {
        spec.group = group;
        all.push_back(std::move(spec));
      }
    };
    add("Board", board_options());
    add("Sowing", sowing_options());
    add("Captures", capture_options());
    add("Traps", trap_options());
    add("Turns", turn_options());
    add("The end", ending_options());
    return all;
  }();
  return specs;
}

}  // namespace mancala::custom
