#include <initializer_list>
#include <stdexcept>
#include <utility>

#include "games/recipes/vocabulary.hpp"

namespace mancala::recipes {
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

SowingRule sowing_for(const Settings& settings) {
  return {
      .circuit = settings.is("circuit", "board") ? Circuit::WholeBoard : Circuit::OwnSide,
      .heading = meaning<Heading>(settings.word("direction"), {{"ccw", Heading::Ccw},
                                                               {"cw", Heading::Cw},
                                                               {"choice", Heading::Chosen},
                                                               {"by-pit", Heading::ByPit},
                                                               {"opposed", Heading::Opposed}}),
      .fewest_seeds = settings.number("fewest"),
      .first_seed =
          meaning<FirstSeed>(settings.word("first-seed"), {{"next", FirstSeed::NextPit},
                                                           {"lifted", FirstSeed::LiftedPitUnlessAlone},
                                                           {"store", FirstSeed::OwnStore}}),
      .skips_lifted_pit = settings.flag("skip-lifted"),
      .relay = meaning<Relay>(settings.word("laps"), {{"one", Relay::None},
                                                      {"relay", Relay::Onward},
                                                      {"reversing", Relay::Reversing},
                                                      {"next-pit", Relay::NextPit}}),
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
                                                          {"next-pit", CaptureBy::NextPit},
                                                          {"beyond", CaptureBy::Beyond},
                                                          {"resow", CaptureBy::Nothing}}),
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
      .from_occupied = settings.flag("from-occupied"),
      .with_facing = settings.flag("with-facing"),
      .sows_on = settings.flag("sow-on"),
  };
}

PassingRule passing_for(const Settings& settings) {
  if (settings.is("passing", "none")) return {};
  return {.count = settings.number("passing-count"),
          .taker = taker_named(settings.word("passing")),
          .last_seed_too = settings.flag("passing-last")};
}

TrapRule traps_for(const Settings& settings) {
  if (settings.is("traps", "none")) return {};
  if (settings.is("traps", "uur")) return {.in_pairs = true};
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
      .again_from_store =
          settings.is("stores", "sown") && settings.flag("again-store") && seats_in(settings) > 1,
      .again_after_capture = settings.flag("again-capture"),
      .passes = settings.is("stuck", "pass"),
      .feeding = meaning<Feeding>(
          settings.word("feeding"),
          {{"none", Feeding::None}, {"sow", Feeding::SowASeed}, {"leave", Feeding::LeaveASeed}}),
      .fed_by = settings.flag("feed-singles") ? settings.number("fewest") : 1,
      .grand_slam =
          meaning<GrandSlam>(settings.word("grand-slam"), {{"capture", GrandSlam::Captures},
                                                           {"no-capture", GrandSlam::CapturesNothing},
                                                           {"forbidden", GrandSlam::IllegalUnlessForced},
                                                           {"illegal", GrandSlam::Illegal},
                                                           {"forfeit", GrandSlam::Forfeits},
                                                           {"again", GrandSlam::MovesAgain}}),
      .quiet_moves = settings.number("opening"),
      .pie = settings.flag("pie"),
  };
}

Leftovers leftovers_for(const Settings& settings, const char* rule) {
  if (!settings.is("aim", "most")) return Leftovers::Stay;
  return meaning<Leftovers>(settings.word(settings.is(rule, "same") ? "leftovers" : rule),
                            {{"owners", Leftovers::ToOwners},
                             {"nobody", Leftovers::Stay},
                             {"last-capturer", Leftovers::ToLastCapturer},
                             {"first-player", Leftovers::ToOpener},
                             {"opponent", Leftovers::ToOpponents},
                             {"last-mover", Leftovers::ToLastMover}});
}

/// If so, nobody is stuck until a side is empty, and search is spared a look for moves after each one.
bool any_seed_can_move(const Settings& settings) {
  return seats_in(settings) == 2 && settings.is("fewest", 1) && settings.is("traps", "none") &&
         !settings.is("grand-slam", "illegal") && !settings.flag("no-return");
}

std::vector<Ending> endings_for(const Settings& settings) {
  if (seats_in(settings) == 1) return {};
  const Leftovers leftovers = leftovers_for(settings, "leftovers");
  const Ending majority = {When::Majority, Leftovers::Stay};
  const std::string ending = settings.is("aim", "most") ? settings.word("ending") : "";
  std::vector<Ending> endings;
  if (settings.flag("majority-first")) endings.push_back(majority);
  if (settings.is("aim", "rid")) endings.push_back({When::SideCleared, leftovers});
  if (ending == "empty-side") endings.push_back({When::OneSideLeft, leftovers});
  if (ending == "few-seeds") endings.push_back({When::BoardDownTo, leftovers, settings.number("few-seeds")});
  if (ending == "ends-empty") endings.push_back({When::EndsEmpty, leftovers});
  if (ending == "mandarins") endings.push_back({When::MandarinsTaken, leftovers});
  if (ending != "empty-side" || !any_seed_can_move(settings))
    endings.push_back({When::Stuck, leftovers_for(settings, "stuck-leftovers")});
  if (settings.flag("repetition"))
    endings.push_back({When::Repetition, leftovers_for(settings, "repetition-leftovers")});
  if (settings.flag("majority") && !settings.flag("majority-first")) endings.push_back(majority);
  return endings;
}

}  // namespace

Recipe recipe_for(const Settings& settings) {
  const Board board = board_for(settings);
  return {
      .board = board,
      .seeds = settings.number("seeds"),
      .layout = layout_for(settings, board),
      .sowing = sowing_for(settings),
      .capture = capture_for(settings),
      .passing = passing_for(settings),
      .traps = traps_for(settings),
      .turns = turns_for(settings),
      .endings = endings_for(settings),
      .limits = {.idle_moves = settings.number("idle-limit"),
                 .moves = settings.number("move-limit"),
                 .leftovers = leftovers_for(settings, "endless-leftovers"),
                 .ends_round_only = settings.flag("endless-round")},
      .aim =
          meaning<Aim>(settings.word("aim"), {{"most", Aim::Most}, {"rid", Aim::Rid}, {"block", Aim::Block}}),
      .rounds = settings.number("rounds"),
      .mechanics = mechanics_for(settings, board),
  };
}

}  // namespace mancala::recipes
