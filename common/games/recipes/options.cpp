#include <utility>

#include "games/recipes/vocabulary.hpp"

namespace mancala::recipes {
namespace {

OptionSpec only_if(const OptionCondition& condition, OptionSpec spec) {
  spec.needs.push_back(condition);
  return spec;
}

/// A rule that few games have, which a form may fold away.
OptionSpec rare(OptionSpec spec) {
  spec.advanced = true;
  return spec;
}

OptionSpec rare_flag(OptionText text) {
  return rare(boolean_option(text, false));
}

OptionCondition any_capture() {
  return {"capture", {"across", "counts", "even", "next-pit", "beyond"}};
}

std::vector<OptionChoice> heir_choices() {
  return {{"owners", "The pits' owners"},           {"nobody", "Nobody"},
          {"last-capturer", "The latest capturer"}, {"first-player", "The first player"},
          {"opponent", "The owners' opponents"},    {"last-mover", "The last to move"}};
}

/// For an ending that may share out the last seeds in its own way.
OptionSpec own_leftovers_option(OptionText text) {
  return rare(only_if({"aim", {"most"}}, choice_option(text, {{"same", "Go as at any ending"},
                                                              {"owners", "Go to the pits' owners"},
                                                              {"nobody", "Count for nobody"}})));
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
                     {"ring-6", "A ring for six"},
                     {"one-row", "One row, as a puzzle for one"}}),
      integer_option({"columns", "Columns", "How many pits each row has."}, {1, 22}, 6),
      only_if({"pits", {Grid()}}, integer_option(seeds_text, {1, 12}, 4)),
      grid_option({"pits", "Layout", "The seeds in each pit, if they are not all the same."}, {0, 20},
                  Grid()),
      choice_option({"stores", "Stores", "Whether you drop a seed in your own store as you pass it."},
                    {{"sown", "Are sown into"}, {"kept", "Only hold captures"}}),
      teams_option({"board", {"ring-4", "ring-6"}}),
      rare(only_if({"board", {"two-rows"}},
                   choice_option({"store-side", "Your store is on", "Which end of your row it lies at."},
                                 {{"right", "Your right"}, {"left", "Your left"}}))),
      rare(choice_option(
          {"layout", "Spread", "A random spread is the same on every side, and new for each game."},
          {{"even", "Even"}, {"random", "Random"}})),
      rare(only_if({"pits", {Grid()}},
                   only_if({"board", {"four-rows"}},
                           choice_option({"fill", "Filled pits", "Which of your pits start with seeds."},
                                         {{"all", "All"},
                                          {"outer", "The outer row"},
                                          {"hus", "The outer row and half the inner"},
                                          {"owela", "One fewer than that"},
                                          {"nsolo", "All but the inner pit at your right"}})))),
      only_if({"board", {"two-rows"}}, rare_flag({"shared-pits", "Shared pits",
                                                  "The pits belong to nobody, and anyone may lift any."})),
      only_if({"board", {"two-rows"}},
              rare_flag({"end-squares", "End squares",
                         "A square at each end is sown but never lifted, and holds a mandarin."})),
      rare(only_if(
          {"end-squares", {true}},
          integer_option({"mandarin", "A mandarin is worth", "How many seeds it counts as."}, {1, 20}, 10))),
      only_if({"end-squares", {true}},
              rare_flag({"protect-young", "Protect young mandarins",
                         "A mandarin with fewer than five seeds cannot be captured."})),
  };
}

std::vector<OptionSpec> sowing_options() {
  return {
      choice_option({"direction", "Direction", "Which way seeds are sown."},
                    {{"ccw", "Anticlockwise"},
                     {"cw", "Clockwise"},
                     {"choice", "The player's choice"},
                     {"by-pit", "Set by the pit"},
                     {"opposed", "Each player the opposite way"}}),
      choice_option(
          {"first-seed", "First seed", "Where each lap begins."},
          {{"next", "In the next pit"}, {"lifted", "In the lifted pit"}, {"store", "In your store"}}),
      boolean_option(
          {"skip-lifted", "Skip the lifted pit", "A lap that comes right round passes over its own pit."},
          false),
      integer_option({"fewest", "Fewest seeds to lift", "A pit with fewer cannot start a move."}, {1, 4}, 1),
      choice_option(
          {"laps", "Laps", "In a relay, a last seed in an occupied pit lifts that pit and sows on."},
          {{"one", "One lap"},
           {"relay", "Relay"},
           {"reversing", "Relay that reverses"},
           {"next-pit", "Relay from the next pit"}}),
      choice_option({"circuit", "Sow over", "Where the sowing goes."},
                    {{"board", "The whole board"}, {"own-side", "Your own side only"}}),
      rare(only_if({"fewest", {1}},
                   choice_option({"singles", "Single seeds", "When a turn may start from a single seed."},
                                 {{"free", "At any time"},
                                  {"last", "Only when no pit holds more"},
                                  {"last-spaced", "Only then, and into an empty pit"}}))),
      rare_flag({"race", "Racing start",
                 "Both players make the first sowing at once, from pits chosen in secret."}),
      only_if({"laps", {"relay"}},
              rare_flag({"heads", "Heads",
                         "You may stop a relay that ends in one of the last two pits of your near row."})),
      only_if({"fewest", {1}},
              rare_flag({"no-return", "No taking back",
                         "A single seed that has just crossed over cannot be moved at once."})),
      rare_flag({"must-cross", "Must cross over",
                 "A move that never leaves your side captures nothing, and you move again."}),
      rare(only_if({"laps", {"relay", "reversing", "next-pit"}},
                   choice_option({"endless-sowing", "An endless relay", "What happens after 1,000 laps."},
                                 {{"stops", "Stops"}, {"loses", "Loses the game"}}))),
  };
}

std::vector<OptionSpec> capture_options() {
  const OptionCondition captures = any_capture();
  return {
      choice_option({"capture", "Capture", "How the last seed of a lap captures."},
                    {{"across", "Across from an empty pit"},
                     {"counts", "At chosen counts"},
                     {"even", "At even counts"},
                     {"next-pit", "The pit after an empty pit"},
                     {"beyond", "The pit beyond an empty one"},
                     {"resow", "Across from a full pit, and sow it on"},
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
      only_if({"capture", {"across", "counts", "even", "beyond"}},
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

std::vector<OptionSpec> rare_capture_options() {
  const OptionCondition captures = any_capture();
  const OptionCondition beyond = {"capture", {"beyond"}};
  return {
      only_if({"passing", {"sower", "owner"}},
              rare_flag({"passing-last", "The last seed too",
                         "A lap's last seed captures as one in passing does."})),
      rare(only_if({"capture", {"across", "counts", "even", "next-pit"}},
                   choice_option({"other-capture", "Second way to capture",
                                  "It is tried when the first takes nothing."},
                                 {{"none", "None"},
                                  {"even", "Even counts on an opponent's side"},
                                  {"across", "Across from an empty pit of yours"}}))),
      rare(only_if(
          {"board", {"ring-3", "ring-4", "ring-5", "ring-6"}},
          only_if({"capture", {"across"}},
                  choice_option({"capture-from", "Capture from", "Whose facing pits a capture takes."},
                                {{"next", "The next player"}, {"all", "Every other player"}})))),
      only_if(beyond, rare_flag({"from-occupied", "Only from a full pit",
                                 "The last seed must fall in a pit that held seeds."})),
      only_if(beyond, rare_flag({"with-facing", "With the pit across",
                                 "The pit across from a captured one is taken too."})),
      only_if(beyond, rare_flag({"sow-on", "Sow on after a capture", "A capture does not end the turn."})),
      only_if({"board", {"four-rows"}},
              only_if({"capture", {"resow"}},
                      rare_flag({"both-pits", "Both pits needed",
                                 "The inner and outer pits across must both hold seeds."}))),
      only_if({"stores", {"sown"}},
              only_if(captures, rare_flag({"must-go-round", "Must go round",
                                           "Only a move that has passed your store captures."}))),
      only_if(captures, rare_flag({"opened-only", "Opened pits only",
                                   "A pit can be captured only once it has been lifted."})),
      rare(only_if(captures, integer_option({"bonus", "Bonus pits", "How many more pits each capture takes."},
                                            {0, 3}, 0))),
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
           {"draining", "Draining: feeds its owner's store"},
           {"uur", "In pairs, from an empty pit facing three"}}),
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
      only_if(traps,
              rare_flag({"tuzdyk-bars", "Tuzdyk bars",
                         "No trap is made in a side's last pit, or in the counterpart of another trap."})),
      only_if({"traps", {"weak"}},
              rare_flag({"harvest", "Harvest",
                         "Ending in any trap takes two seeds from it; in your own, you move again."})),
      rare(only_if(
          {"harvest", {true}},
          integer_option({"eyes", "Eyes a side", "A trap in your own eye gives you nothing."}, {0, 2}, 0))),
      rare(only_if(
          {"harvest", {true}},
          choice_option({"emptied", "An emptied trap", "What becomes of a trap that a harvest leaves empty."},
                        {{"lapses", "Becomes an ordinary pit"}, {"stays", "Stays a trap"}}))),
  };
}

std::vector<OptionSpec> turn_options() {
  return {
      only_if({"stores", {"sown"}}, boolean_option({"again-store", "Again from the store",
                                                    "A last seed in your store earns another move."},
                                                   true)),
      only_if(any_capture(), boolean_option({"again-capture", "Again after a capture",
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
                   {"forfeit", "Captures, but forfeits the rest"},
                   {"again", "Captures, and earns another move"}})),
      boolean_option(
          {"pie", "Pie rule", "After the first turn, the second player may swap sides instead of sowing."},
          false),
      choice_option({"stuck", "With no move", "What happens when the player to move cannot."},
                    {{"end", "The game ends"},
                     {"pass", "That player passes"},
                     {"restock", "That player restocks from the store"}}),
      rare_flag({"again-once", "Only one extra move", "A turn has at most two moves."}),
      only_if({"feeding", {"sow", "leave"}},
              only_if({"fewest", {2, 3, 4}},
                      rare_flag({"feed-singles", "Feed a stuck opponent",
                                 "A side with no pit full enough to lift must be fed too."}))),
  };
}

std::vector<OptionSpec> ending_options() {
  const OptionCondition most = {"aim", {"most"}};
  return {
      choice_option({"aim", "Aim", "How the game is won."}, {{"most", "Most seeds wins"},
                                                             {"rid", "First to be rid of them"},
                                                             {"block", "Leave the opponent no move"}}),
      only_if(most, choice_option({"ending", "Ending", "What ends the game, apart from there being no move."},
                                  {{"empty-side", "Only one side has seeds"},
                                   {"no-move", "Nothing else"},
                                   {"few-seeds", "Few seeds are left"},
                                   {"ends-empty", "Both end squares are empty"},
                                   {"mandarins", "Both mandarins are taken"}})),
      only_if({"ending", {"few-seeds"}},
              integer_option(
                  {"few-seeds", "Few means", "The game ends with this many seeds on the board, or fewer."},
                  {0, 20}, 4)),
      only_if(most, choice_option({"leftovers", "Leftovers go to", "Who gets the seeds still on the board."},
                                  heir_choices())),
      only_if(most, boolean_option({"majority", "Stop at a majority",
                                    "A store with more than half the seeds wins at once."},
                                   false)),
      boolean_option(
          {"repetition", "Stop at a repetition", "The game ends when a position comes round again."}, false),
      only_if({"majority", {true}}, rare_flag({"majority-first", "A majority comes first",
                                               "It ends the game before any last seeds are shared out."})),
      own_leftovers_option(
          {"stuck-leftovers", "Seeds left with no move", "When the game ends because a player cannot move."}),
      only_if({"repetition", {true}},
              own_leftovers_option(
                  {"repetition-leftovers", "Seeds left at a repetition", "When the game ends by one."})),
      rare(integer_option({"idle-limit", "Moves without progress", "So many in a row end the game."},
                          {10, most_idle_moves}, most_idle_moves)),
      rare(integer_option({"move-limit", "Moves in all", "So many end the game; 0 for any number."},
                          {0, 2000}, 0)),
      rare(only_if(
          most, choice_option(
                    {"endless-leftovers", "Seeds left at a limit", "When the game ends by either of those."},
                    {{"owners", "Go to the pits' owners"}, {"nobody", "Count for nobody"}}))),
  };
}

std::vector<OptionSpec> round_options() {
  const OptionCondition refills = {"refill", {"from-left", "choice", "cede"}};
  return {
      rare(choice_option(
          {"refill", "Pits that you cannot refill", "What you win in a round fills your pits in the next."},
          {{"none", "There is only one round"},
           {"from-left", "Close, at your right"},
           {"choice", "Close, at your choice"},
           {"cede", "Go to the winner"}})),
      rare(only_if(refills, integer_option(
                                {"rounds", "Rounds",
                                 "The most rounds played; what you win in one fills your pits in the next."},
                                {1, 20}, 1))),
      rare(only_if(refills,
                   choice_option({"next-opener", "The next round is opened by", "Who moves first in it."},
                                 {{"alternate", "Each player in turn"},
                                  {"loser", "The loser"},
                                  {"last-mover", "The last to move"}}))),
      rare(only_if(refills, integer_option({"round-minimum", "Seeds to play on",
                                            "The game ends if a player has won fewer, or cannot fill a pit."},
                                           {0, 100}, 0))),
      only_if(refills, rare_flag({"endless-round", "A limit ends only the round",
                                  "Moves without progress do not end the whole game."})),
  };
}

}  // namespace

const std::vector<OptionSpec>& option_specs() {
  static const std::vector<OptionSpec> specs = [] {
    std::vector<OptionSpec> all = {
        text_option({"name", "Name", "What to call your game."}, most_name_characters)};
    const auto add = [&](const char* group, std::vector<OptionSpec> members) {
      for (OptionSpec& spec : members) {
        spec.group = group;
        all.push_back(std::move(spec));
      }
    };
    add("Board", board_options());
    add("Sowing", sowing_options());
    add("Captures", capture_options());
    add("Captures", rare_capture_options());
    add("Traps", trap_options());
    add("Turns", turn_options());
    add("The end", ending_options());
    add("Rounds", round_options());
    return all;
  }();
  return specs;
}

}  // namespace mancala::recipes
