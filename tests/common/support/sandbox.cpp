#include "support/sandbox.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <sstream>
#include <stdexcept>

#include "match/json_output.hpp"
#include "mechanics/recipe_memory.hpp"

namespace mancala {
namespace {

template <class T>
T or_throw(const Expected<T>& expected) {
  if (!expected) throw std::runtime_error(expected.error().message);
  return *expected;
}

}  // namespace

void PrintTo(const Result& result, std::ostream* out) {
  *out << fmt::format("winners [{}], scores [{}], {}", fmt::join(result.winners, ", "),
                      fmt::join(result.scores, ", "), result.reason);
}

Sandbox::Sandbox(const std::string& game, const Options& options)
    : rules_(or_throw(set_up({game, or_throw(complete_options(game, options, 0))})).rules),
      line_(rules_, rules_->start()) {}

Sandbox& Sandbox::edit(const std::function<void(Position&)>& change) {
  Position position = line_.position();
  change(position);
  line_ = Line(rules_, position);
  return *this;
}

Sandbox& Sandbox::set_pits(const Grid& pits) {
  const Board& board = rules_->board();
  return edit([&](Position& position) {
    for (const Place pit : board.pits()) position.put(pit, pits.at(board.row(pit)).at(board.column(pit)));
  });
}

Sandbox& Sandbox::set_only(const std::map<std::string, int>& pits) {
  return edit([&](Position& position) {
    position.fill(rules_->board().pits(), 0);
    for (const auto& [pit, seeds] : pits) position.put(place(pit), seeds);
  });
}

Sandbox& Sandbox::set_stores(const Numbers& stores) {
  return edit([&](Position& position) {
    for (Seat seat = 0; seat < rules_->board().seats(); ++seat) position.put(store_of(seat), stores.at(seat));
  });
}

Sandbox& Sandbox::set_traps(const Traps& traps) {
  return edit([&](Position& position) {
    for (const auto& [pit, seat] : traps) position.set_trap(place(pit), seat);
  });
}

Sandbox& Sandbox::set_turn(int seat) {
  return edit([&](Position& position) { position.turn = seat; });
}

Sandbox& Sandbox::set_reserves(const Numbers& reserves) {
  return edit([&](Position& position) {
    for (const Seat seat : {0, 1}) position.put(reserve_of(seat), reserves.at(seat));
  });
}

Sandbox& Sandbox::set_moves(int moves) {
  return edit([&](Position& position) {
    position.moves = moves;
    if (rules_->prompt(position).key == "race") memory_of(position).phase = Phase::Sowing;
  });
}

Sandbox& Sandbox::set_idle_moves(int moves) {
  return edit([&](Position& position) { position.idle_moves = moves; });
}

Sandbox& Sandbox::play(const std::string& moves) {
  std::istringstream words(moves);
  for (std::string word; words >> word;) {
    Events events;
    line_.play(or_throw(line_.find_move(word)), &events);
    events_.clear();
    append_events(events_, rules_->board(), events);
  }
  return *this;
}

Grid Sandbox::pits() const {
  return nlohmann::json::parse(state("pits"));
}

int Sandbox::at(const std::string& pit) const {
  return line_.position()[place(pit)];
}

Numbers Sandbox::stores() const {
  return nlohmann::json::parse(state("stores"));
}

Traps Sandbox::traps() const {
  return nlohmann::json::parse(state("traps"));
}

int Sandbox::turn() const {
  return over() ? nobody : line_.position().turn;
}

std::string Sandbox::legal() const {
  std::vector<std::string> moves = nlohmann::json::parse(state("legal"));
  std::ranges::sort(moves);
  return fmt::format("{}", fmt::join(moves, " "));
}

Result Sandbox::result() const {
  const Position& position = line_.position();
  Result result{.reason = over() ? std::string(reason_key(position.reason)) : "still going"};
  for (Seat seat = 0; seat < rules_->board().seats(); ++seat) {
    if (position.winners.contains(seat)) result.winners.push_back(seat);
    result.scores.push_back(rules_->team_score(position, seat));
  }
  return result;
}

std::string Sandbox::state(const std::string& key) const {
  std::string text;
  append_state(text, *rules_, line_.position(), over() ? std::optional(result()) : std::nullopt);
  const auto json = nlohmann::json::parse(text);
  return json.contains(key) ? json[key].dump() : "absent";
}

Numbers Sandbox::laps(int seat) const {
  Numbers handfuls;
  for (const auto& event : nlohmann::json::parse(events_)) {
    if (event["type"] == "lap" && event["seat"] == seat) handfuls.push_back(event["seeds"]);
  }
  return handfuls;
}

std::string Sandbox::refusal(const std::string& move) const {
  const auto found = line_.find_move(move);
  return found ? "" : found.error().message;
}

Place Sandbox::place(const std::string& pit) const {
  return rules_->board().find_pit(pit).value();
}

std::string option_refusal(const std::string& game, const Options& options) {
  const auto completed = complete_options(game, options, 0);
  return completed || completed.error().code != "bad_option" ? "" : completed.error().message;
}

}  // namespace mancala
