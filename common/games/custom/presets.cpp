#include "games/custom/custom.hpp"

namespace mancala::custom {
namespace {

Options changed(Options changes, const Options& base) {
  changes.insert(base.begin(), base.end());
  return changes;
}

}  // namespace

std::vector<Preset> presets() {
  const Options relay = {{"stores", "kept"}, {"laps", "relay"}, {"stuck", "pass"}};
  const Options fours = changed({{"capture", "counts"},
                                 {"capture-counts", Numbers{4}},
                                 {"capture-side", "either"},
                                 {"passing", "owner"},
                                 {"ending", "few-seeds"},
                                 {"leftovers", "last-capturer"}},
                                relay);
  const Options wegues =
      changed({{"capture", "none"}, {"traps", "weak"}, {"trap-for", "owner"}, {"ending", "no-move"}}, relay);
  const Options series = {{"stores", "kept"},
                          {"capture", "counts"},
                          {"series", "backward"},
                          {"feeding", "sow"},
                          {"ending", "no-move"}};
  return {
      {"kalah", {}},
      {"oware", changed({{"skip-lifted", true},
                         {"capture-side", "other"},
                         {"grand-slam", "no-capture"},
                         {"majority", true},
                         {"repetition", true}},
                        series)},
      {"kalah-ring", {{"board", "ring-3"}, {"columns", 4}, {"stuck", "pass"}}},
      {"modi", changed({{"columns", 3},
                        {"seeds", 7},
                        {"first-seed", "lifted"},
                        {"fewest", 2},
                        {"capture-counts", Numbers{2, 4, 6}},
                        {"capture-side", "either"},
                        {"series-crosses", true},
                        {"opening", 1},
                        {"grand-slam", "illegal"}},
                       series)},
      {"ba-awa", changed({{"capture-for", "owner"}}, fours)},
      {"anywoli", changed({{"columns", 12}, {"again-capture", true}}, fours)},
      {"sulus-nishtaw", changed({{"board", "three-rows"}, {"seeds", 3}, {"opening", 2}}, wegues)},
      {"lame", wegues},
  };
}

}  // namespace mancala::custom
