#include "room/hosted_game.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

namespace mancala::server {
namespace {

Match set_up(const Record& setup) {
  auto match = Match::from(setup);
  if (!match) throw std::runtime_error(match.error().message);
  return *std::move(match);
}

}  // namespace

HostedGame::HostedGame(const Record& setup) : match_(set_up(setup)), players_(match_.seats()) {}

HostedGame::HostedGame(const Record& setup, std::string record_id, const std::vector<Person>& people)
    : HostedGame(setup) {
  record_id_ = std::move(record_id);
  for (std::size_t seat = 0; seat < players_.size(); ++seat) players_[seat].person = people.at(seat);
}

std::vector<std::string> HostedGame::public_moves() const {
  std::vector<std::string> moves(match_.record().moves.size());
  for (std::size_t index = 0; index < moves.size(); ++index) moves[index] = match_.public_move(index);
  return moves;
}

Fact HostedGame::resignation(int seat) const {
  if (!std::ranges::all_of(players_, &Player::has_had_turn)) return fact::Concluded{{}, "abort", seat};

  std::vector<int> others;
  for (int other = 0; other < match_.seats(); ++other) {
    if (other != seat && !has_resigned(other)) others.push_back(other);
  }
  if (others.size() > 1) return fact::Withdrew{seat};
  return fact::Concluded{std::move(others), "resign", seat};
}

Expected<PublicMove> HostedGame::play(std::string_view move) {
  PublicMove played{.seat = match_.turn().value()};
  if (auto error = match_.play(move, played.report)) return *std::move(error);

  if (match_.turn() != played.seat || match_.seats() == 1) players_[played.seat].has_had_turn = true;

  const std::size_t index = match_.record().moves.size() - 1;
  played.move = match_.public_move(index);
  played.reveals_secret = std::erase_if(secret_moves_, [&](auto earlier) { return !is_secret(earlier); }) > 0;
  if (is_secret(index)) secret_moves_.push_back(index);
  return played;
}

void HostedGame::withdraw(int seat) {
  players_.at(seat).resigned = true;
  match_.withdraw(seat);
}

void HostedGame::conclude(const fact::Concluded& ending) {
  if (ending.quitter) players_.at(*ending.quitter).resigned = true;
  match_.conclude(ending.winners, ending.reason);
}

void HostedGame::rename(const Person& person) {
  for (Player& each : players_) {
    if (each.person.id == person.id) each.person = person;
  }
}

bool HostedGame::is_secret(std::size_t move_index) const {
  return match_.public_move(move_index) != match_.record().moves[move_index];
}

}  // namespace mancala::server
