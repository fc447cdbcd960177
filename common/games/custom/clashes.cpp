#include <initializer_list>

#include "games/custom/custom.hpp"

namespace mancala::custom {
namespace {

struct Clash {
  bool holds;
  const char* one;
  const char* other;
  const char* why;
};

bool traps_leave_nothing_to_capture(const Settings& settings) {
  return !settings.is("traps", "none") && settings.is("trap-limit", 0) && settings.is("capture", "counts") &&
         settings.numbers("capture-counts") == Numbers{settings.number("trap-count")} &&
         (settings.is("trap-side", "either") || settings.word("trap-side") == settings.word("capture-side"));
}

}  // namespace

std::optional<Error> find_clash(const Settings& settings) {
  const bool ring = is_ring(settings);
  const bool three_rows = settings.is("board", "three-rows");
  const bool own_side = settings.is("circuit", "own-side");
  const bool captures = !settings.is("capture", "none") || !settings.is("passing", "none");
  const bool traps = !settings.is("traps", "none");
  const bool stores_seeds = captures || settings.is("stores", "sown");
  const bool feeding = !settings.is("feeding", "none");
  const bool grand_slam = !settings.is("grand-slam", "capture");
  const bool rid = settings.is("aim", "rid");

  const std::initializer_list<Clash> clashes = {
      {three_rows && settings.number("columns") % 2 != 0, "board", "columns",
       "the middle row is shared, so it needs an even number of pits"},
      {three_rows && settings.is("capture", "across"), "board", "capture",
       "on three rows no pit is across from another"},
      {ring && settings.flag("pie"), "board", "pie", "only two players can swap sides"},
      {ring && feeding, "board", "feeding", "feeding needs a single opponent"},
      {ring && grand_slam, "board", "grand-slam", "a grand slam needs a single opponent"},
      {own_side && settings.is("capture-side", "other"), "circuit", "capture-side",
       "no seed would ever fall on an opponent's side"},
      {own_side && traps && settings.is("trap-side", "other"), "circuit", "trap-side",
       "no seed would ever fall on an opponent's side"},
      {own_side && settings.flag("raids"), "circuit", "raids",
       "no seed would ever fall in an opponent's trap"},
      {own_side && feeding, "circuit", "feeding", "you cannot feed an opponent whose side you never reach"},
      {settings.numbers("capture-counts").empty(), "capture", "capture-counts", "choose at least one count"},
      {traps_leave_nothing_to_capture(settings), "capture-counts", "trap-count",
       "every pit that could be captured would become a trap instead"},
      {rid && traps, "aim", "traps", "nobody could be rid of the seeds in a trap"},
      {rid && feeding, "aim", "feeding", "a player with no seeds has won, and needs no feeding"},
      {rid && grand_slam, "aim", "grand-slam", "a grand slam would win the game for its victim"},
      {rid && own_side && !stores_seeds, "aim", "circuit",
       "with no captures and no store to sow into, no seed could leave your side"},
      {!rid && !stores_seeds && !traps, "aim", "capture",
       "with no captures, traps or store to sow into, no seed could be won"},
      {!rid && feeding && settings.is("ending", "empty-side"), "feeding", "ending",
       "the game would be over before anyone could be fed"},
      {settings.is("leftovers", "last-capturer") && !captures, "leftovers", "capture",
       "there would be no capturer"},
  };
  for (const Clash& candidate : clashes) {
    if (candidate.holds) return clash(option_specs(), candidate.one, candidate.other, candidate.why);
  }
  return std::nullopt;
}

}  // namespace mancala::custom
