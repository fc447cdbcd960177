#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "core/text.hpp"
#include "games/custom/custom.hpp"

namespace mancala::custom {
namespace {

std::string counted(int count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

/// Tells the rules in the order in which a player meets them.
class Narrator {
 public:
  Narrator(const Settings& settings, const Board& board) : settings_(settings), board_(board) {}

  std::vector<std::string> tell() && {
    set_up();
    sowing();
    traps();
    captures();
    turns();
    ending();
    return std::move(sentences_);
  }

 private:
  void say(std::string sentence) { sentences_.push_back(std::move(sentence)); }
  void say_if(const char* option, const OptionValue& value, const char* sentence) {
    if (settings_.is(option, value)) say(sentence);
  }

  std::string_view where(const char* option) const {
    if (settings_.is(option, "own")) return "on your own side";
    if (settings_.is(option, "either")) return "on any side";
    return board_.seats() == 2 ? "on your opponent's side" : "on an opponent's side";
  }

  void set_up() {
    const std::string seeds = settings_.grid("pits").empty()
                                  ? counted(settings_.number("seeds"), "seed") + " in each"
                                  : "the seeds laid out as shown";
    if (is_ring(settings_)) {
      say(fmt::format("{} players sit round a ring. Each has {} pits, with {}.", board_.seats(),
                      board_.columns(), seeds));
    } else {
      say(fmt::format("Two play on {} rows of {} pits, with {}.", board_.rows(), board_.columns(), seeds));
    }
    say_if("board", "two-rows", "Your side is the row nearest you.");
    say_if("board", "three-rows",
           "Your side is the row nearest you and the right half of the middle row. Anticlockwise, it runs "
           "right along the one and back left along the other.");
    say_if("board", "four-rows",
           "Your side is the two rows nearest you. Anticlockwise, it runs right along the outer row and back "
           "left along the inner.");
  }

  void sowing() {
    const int fewest = settings_.number("fewest");
    say(fmt::format("On your turn, lift all the seeds from a pit of yours{} and sow them one to a pit, {}.",
                    fewest > 1 ? fmt::format(" that holds at least {}", fewest) : "",
                    settings_.is("circuit", "board") ? "round the whole board" : "round your own side only"));
    say_if("direction", "ccw", "Sowing goes anticlockwise.");
    say_if("direction", "cw", "Sowing goes clockwise.");
    say_if("direction", "choice", "You choose clockwise or anticlockwise each time.");
    if (settings_.is("direction", "by-pit")) {
      say("Sowing goes clockwise from a pit on your left, and anticlockwise from one on your right.");
      if (board_.columns() % 2 != 0) say("From a middle pit you choose.");
    }
    say_if("first-seed", "next", "The first seed goes into the next pit.");
    say_if("first-seed", "lifted",
           "The first seed goes back into the lifted pit, unless it is the only one.");
    say_if("skip-lifted", true, "A lap that comes right round skips the pit that it was lifted from.");
    if (settings_.is("stores", "sown")) {
      say("Your own store gets a seed as you pass it; any other store is skipped.");
      say(settings_.flag("again-store") ? "If your last seed falls in your store, you move again."
                                        : "If your last seed falls in your store, your turn ends.");
    }
    say_if("laps", "relay",
           "If your last seed falls in a pit that held seeds, and no rule below applies, lift that pit and "
           "sow on.");
    say_if("laps", "reversing",
           "If your last seed falls in a pit that held seeds, and no rule below applies, lift that pit and "
           "sow it the opposite way.");
  }

  void traps() {
    if (settings_.is("traps", "none")) return;
    say(fmt::format("If your last seed makes {} in a pit {}, that pit becomes {} and your turn ends.",
                    settings_.number("trap-count"), where("trap-side"),
                    settings_.is("trap-for", "sower") ? "your trap" : "a trap of the pit's owner"));
    if (const int limit = settings_.number("trap-limit"); limit > 0) {
      say(fmt::format("Nobody may own more than {}.", counted(limit, "trap")));
    }
    say("A trap is never lifted or captured, and its seeds count for its owner. A last seed that falls in "
        "one stops there.");
    say_if("traps", "strong", "A lap that reaches a trap drops all its remaining seeds there.");
    say_if("traps", "draining", "Seeds in a trap go straight to its owner's store.");
    say_if("raids", true,
           "If your last seed falls in an opponent's trap, take that seed and one more from it, and move "
           "again.");
  }

  std::string capturing_counts() const {
    if (settings_.is("capture", "even")) return "an even number";
    Numbers counts = settings_.numbers("capture-counts");
    std::ranges::sort(counts);
    std::vector<std::string> words;
    for (const int count : counts) words.push_back(std::to_string(count));
    return join(words, "or");
  }

  std::string_view series_way() const {
    return settings_.is("series", "backward") ? "back along the sowing" : "onward";
  }

  void capture_by_count() {
    say(fmt::format("If your last seed makes {} in a pit {}, that pit is captured.", capturing_counts(),
                    where("capture-side")));
    if (settings_.is("series", "none")) return;
    say(fmt::format(
        "The capture runs {} for as long as the pits hold {}, {}.", series_way(), capturing_counts(),
        settings_.flag("series-crosses") ? "from one side into the next" : "but stays on that side"));
  }

  void capture_from_empty_pit() {
    std::string_view prey = "the next pit is";
    if (settings_.is("capture", "across")) prey = "the pit across from it is";
    say(fmt::format("If your last seed falls in an empty pit {}, {} captured.", where("capture-side"), prey));
    if (settings_.is("capture", "across")) {
      if (is_ring(settings_))
        say("Across means the next player's pit that is as far past the corner as that pit is before it.");
      say_if(
          "board", "four-rows",
          "Only the inner rows face each other. Capturing an inner pit takes the outer pit behind it too.");
    }
    say_if("last-seed", "taken", "The last seed is taken too, if it captured anything.");
    say_if("last-seed", "stays", "The last seed stays where it fell.");
    say_if("last-seed", "always", "The last seed is taken too, even if there was nothing else to capture.");
    if (settings_.is("series", "none")) return;
    say(fmt::format("The capture runs {} on that side, for as long as the pits are empty and face seeds.",
                    series_way()));
  }

  void captures() {
    if (settings_.is("capture", "counts") || settings_.is("capture", "even")) capture_by_count();
    if (settings_.is("capture", "across") || settings_.is("capture", "next-pit")) capture_from_empty_pit();
    if (!settings_.is("capture", "none")) {
      say(fmt::format("Those seeds go to {}, and {}.",
                      settings_.is("capture-for", "sower") ? "your store" : "the store of the pit's owner",
                      settings_.flag("again-capture") ? "you move again" : "your turn ends"));
    }
    if (!settings_.is("passing", "none")) {
      say(fmt::format(
          "If any seed but the last of a lap makes {} in a pit, those seeds go at once to {}, and the sowing "
          "goes on.",
          settings_.number("passing-count"), settings_.is("passing", "sower") ? "you" : "the pit's owner"));
    }
    if (const int quiet = settings_.number("opening"); quiet > 0) {
      say(fmt::format("Nothing is captured{} in the game's first {}.",
                      settings_.is("traps", "none") ? "" : ", and no trap is made,",
                      quiet == 1 ? "move" : counted(quiet, "move")));
    }
  }

  void turns() {
    say_if("grand-slam", "no-capture", "A capture that would leave your opponent no seeds takes nothing.");
    say_if("grand-slam", "forbidden",
           "You may not capture all of your opponent's seeds, unless you have no other move.");
    say_if("grand-slam", "illegal", "You may never capture all of your opponent's seeds.");
    say_if("grand-slam", "forfeit",
           "If you capture all of your opponent's seeds, your opponent gets those left on your side.");
    say_if("feeding", "sow", "If your opponent has no seeds, you must sow at least one on that side.");
    say_if("feeding", "leave",
           "If your opponent has no seeds, your move must leave at least one on that side.");
    say_if("pie", true, "After the first player's first turn, the second may swap sides instead of sowing.");
    say_if("stuck", "pass", "A player who cannot move passes.");
  }

  std::vector<std::string> ways_to_end() const {
    std::vector<std::string> ways;
    if (settings_.is("aim", "most") && settings_.is("ending", "empty-side")) {
      ways.emplace_back(board_.seats() == 2 ? "a side is empty" : "only one side has seeds");
    }
    if (settings_.is("ending", "few-seeds")) {
      ways.push_back(fmt::format("the board is down to {}", counted(settings_.number("few-seeds"), "seed")));
    }
    ways.emplace_back(settings_.is("stuck", "pass") ? "nobody can move" : "the player to move cannot");
    if (settings_.flag("repetition")) ways.emplace_back("a position comes round again");
    return ways;
  }

  void ending() {
    const std::string ways = join(ways_to_end(), "or");
    const std::string endless = fmt::format("{} moves in a row that store no seed{}", most_idle_moves,
                                            settings_.is("traps", "none") ? "" : " and make no trap");
    if (settings_.is("aim", "rid")) {
      say("The first player whose side is empty wins.");
      say(fmt::format("The game also ends when {}, and after {}. The side with the fewest seeds then wins.",
                      ways, endless));
    } else {
      say(fmt::format("The game ends when {}.", ways));
      say_if("leftovers", "owners", "Each player then stores the seeds left on their side.");
      say_if("leftovers", "nobody", "Seeds left in ordinary pits count for nobody.");
      say_if("leftovers", "last-capturer",
             "The seeds left go to whoever last received a capture, or else to the pits' owners.");
      say_if("leftovers", "first-player", "The seeds left go to the first player.");
      say("The most seeds wins, and a tie is a draw.");
      say_if("majority", true, "A store with more than half of all the seeds wins at once.");
      say(fmt::format("After {}, each player stores the seeds on their side and the game is scored.",
                      endless));
    }
    if (!settings_.is("laps", "one")) say(fmt::format("A relay stops after {} laps.", most_laps));
  }

  const Settings& settings_;
  const Board& board_;
  std::vector<std::string> sentences_;
};

}  // namespace

std::vector<std::string> rules_in_words(const Settings& settings, const Board& board) {
  return Narrator(settings, board).tell();
}

}  // namespace mancala::custom
