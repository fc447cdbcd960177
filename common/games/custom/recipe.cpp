#include <initializer_list>
#include <stdexcept>
#include <utility>

#include "games/custom/custom.hpp"

namespace mancala::custom {
namespace {

template <class Value>
Value meaning(const std::string& word, std::initializer_list<std::pair<const char*, Value>> meanings) {
  for (const auto& [name, value] : meanings) {
    if (word == name) return value;
  }
  throw std::logic_error("the choice " + word + " has no meaning");
}

Side side_named(const std::string& word) {
  return meaning<Side>(word, {{"own", Side::Own}, {"other", Side::Other}, {"either", Side::Either}});
}

Taker taker_named(const std::string& word) {
  return word == "sower" ? Taker::Sower : Taker::Owner;
}

Board board_for(const Settings& settings) {
  const std::string board = settings.word("board");
  const int columns = settings.number("columns");
  const Stores stores = settings.is("stores", "sown") ? Stores::Sown : Stores::Kept;
  if (is_ring(settings)) return Board::ring(board.back() - '0', columns, stores);
  return Board::of_rows(meaning<int>(board, {{"two-rows", 2}, {"three-rows", 3}, {"four-rows", 4}}), columns,
                        stores);
}

SowingRule sowing_for(const Settings& settings) {
  return {
      .circuit = settings.is("circuit", "board") ? Circuit::WholeBoard : Circuit::OwnSide,
      .heading = meaning<Heading>(settings.word("direction"), {{"ccw", Heading::Ccw},
                                                               {"cw", Heading::Cw},
                                                               {"choice", Heading::Chosen},
                                                               {"by-pit", Heading::ByPit}}),
      .fewest_seeds = settings.number("fewest"),
      .first_seed = settings.is("first-seed", "next") ? FirstSeed::NextPit : FirstSeed::LiftedPitUnlessAlone,
      .skips_lifted_pit = settings.flag("skip-lifted"),
      .relay =
          meaning<Relay>(settings.word("laps"),
                         {{"one", Relay::None}, {"relay", Relay::Onward}, {"reversing", Relay::Reversing}}),
  };
}

CaptureRule capture_for(const Settings& settings) {
  Counts counts;
  for (const int count : settings.numbers("capture-counts")) counts.insert(count);
  return {
      .by = meaning<CaptureBy>(settings.word("capture"), {{"none", CaptureBy::Nothing},
                                                          {"across", CaptureBy::Across},
                                                          {"counts", CaptureBy::Count},
                                                          {"even", CaptureBy::Count},
                                                          {"next-pit", CaptureBy::NextPit}}),
      .counts = settings.is("capture", "even") ? Counts::even() : counts,
      .side = side_named(settings.word("capture-side")),
      .series = meaning<Series>(
          settings.word("series"),
          {{"none", Series::None}, {"backward", Series::Backward}, {"onward", Series::Onward}}),
      .series_crosses_sides = settings.flag("series-crosses"),
      .last_seed = meaning<LastSeed>(
          settings.word("last-seed"),
          {{"stays", LastSeed::Stays}, {"taken", LastSeed::Taken}, {"always", LastSeed::TakenEvenAlone}}),
      .taker = taker_named(settings.word("capture-for")),
  };
}

PassingRule passing_for(const Settings& settings) {
  if (settings.is("passing", "none")) return {};
  return {.count = settings.number("passing-count"), .taker = taker_named(settings.word("passing"))};
}

TrapRule traps_for(const Settings& settings) {
  if (settings.is("traps", "none")) return {};
  return {
      .count = settings.number("trap-count"),
      .side = side_named(settings.word("trap-side")),
      .owner = taker_named(settings.word("trap-for")),
      .limit = settings.is("trap-limit", 0) ? max_pits : settings.number("trap-limit"),
      .kind = meaning<TrapKind>(
          settings.word("traps"),
          {{"weak", TrapKind::Weak}, {"strong", TrapKind::Strong}, {"draining", TrapKind::Draining}}),
      .raids = settings.flag("raids"),
  };
}

TurnRule turns_for(const Settings& settings) {
  return {
      .again_from_store = settings.flag("again-store"),
      .again_after_capture = settings.flag("again-capture"),
      .passes = settings.is("stuck", "pass"),
      .feeding = meaning<Feeding>(
          settings.word("feeding"),
          {{"none", Feeding::None}, {"sow", Feeding::SowASeed}, {"leave", Feeding::LeaveASeed}}),
      .grand_slam =
          meaning<GrandSlam>(settings.word("grand-slam"), {{"capture", GrandSlam::Captures},
                                                           {"no-capture", GrandSlam::CapturesNothing},
                                                           {"forbidden", GrandSlam::IllegalUnlessForced},
                                                           {"illegal", GrandSlam::Illegal},
                                                           {"forfeit", GrandSlam::Forfeits}}),
      .quiet_moves = settings.number("opening"),
      .pie = settings.flag("pie"),
  };
}

std::vector<Ending> endings_for(const Settings& settings) {
  const bool rid = settings.is("aim", "rid");
  const auto leftovers = meaning<Leftovers>(rid ? "nobody" : settings.word("leftovers"),
                                            {{"owners", Leftovers::ToOwners},
                                             {"nobody", Leftovers::Stay},
                                             {"last-capturer", Leftovers::ToLastCapturer},
                                             {"first-player", Leftovers::ToOpener}});
  std::vector<Ending> endings;
  if (rid) {
    endings.push_back({When::SideCleared, leftovers});
  } else if (settings.is("ending", "empty-side")) {
    endings.push_back({When::OneSideLeft, leftovers});
  } else if (settings.is("ending", "few-seeds")) {
    endings.push_back({When::BoardDownTo, leftovers, settings.number("few-seeds")});
  }
  endings.push_back({When::Stuck, leftovers});
  if (settings.flag("repetition")) endings.push_back({When::Repetition, leftovers});
  if (settings.flag("majority")) endings.push_back({When::Majority, Leftovers::Stay});
  return endings;
}

}  // namespace

Recipe recipe_for(const Settings& settings) {
  return {
      .board = board_for(settings),
      .seeds = settings.number("seeds"),
      .layout = settings.grid("pits"),
      .sowing = sowing_for(settings),
      .capture = capture_for(settings),
      .passing = passing_for(settings),
      .traps = traps_for(settings),
      .turns = turns_for(settings),
      .endings = endings_for(settings),
      .after_endless_play = settings.is("aim", "rid") ? Leftovers::Stay : Leftovers::ToOwners,
  };
}

}  // namespace mancala::custom
