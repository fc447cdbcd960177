#pragma once

#include <gtest/gtest.h>

#include <cstdlib>
#include <filesystem>
#include <stdexcept>
#include <string>
#include <vector>

#include "room/room.hpp"

namespace mancala::server {

class TemporaryFolder {
 public:
  TemporaryFolder() {
    std::string pattern = testing::TempDir() + "mancala-XXXXXX";
    if (mkdtemp(pattern.data()) == nullptr) throw std::runtime_error("no temporary folder");
    path_ = pattern;
  }
  TemporaryFolder(const TemporaryFolder&) = delete;
  TemporaryFolder& operator=(const TemporaryFolder&) = delete;
  ~TemporaryFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
  }

  const std::filesystem::path& path() const { return path_; }

 private:
  std::filesystem::path path_;
};

/// A room with its journal, which passes through the stored form.
class JournalledRoom {
 public:
  explicit JournalledRoom(const std::string& game, const Options& options = {})
      : opened_{{game, *complete_options(game, options, 1)}, false, "id-0"}, room_(opened_) {
    keep({Time(), opened_});
  }

  static Person person(int number) {
    return {"id-" + std::to_string(number), "Player " + std::to_string(number)};
  }

  Room* operator->() { return &room_; }
  const Room& operator*() const { return room_; }
  const Match& match() const { return room_.game().match(); }
  Seq seq() const { return room_.snapshot().seq; }
  Room replayed() const { return Room::replay(journal_); }

  /// Throws if the command is refused.
  Outcome accept(const Person& who, const Command& what) {
    auto outcome = handle(who, what);
    if (!outcome) throw std::runtime_error(outcome.error().message);
    for (const Entry& entry : outcome->entries) keep(entry);
    return *std::move(outcome);
  }
  Outcome accept(int who, const Command& what) { return accept(person(who), what); }

  /// The code of the refusal, which must have changed nothing.
  std::string refusal(int who, const Command& what) {
    const Room before = room_;
    const auto outcome = handle(person(who), what);
    EXPECT_EQ(room_.snapshot().state_json, before.snapshot().state_json);
    EXPECT_EQ(seq(), before.snapshot().seq);
    EXPECT_EQ(room_.seats(), before.seats());
    EXPECT_EQ(room_.journal_length(), before.journal_length());
    return outcome ? "accepted" : outcome.error().code;
  }

  /// Person n takes seat n.
  void fill_seats() {
    for (int seat = 0; seat < match().seats(); ++seat) accept(seat, command::Sit{seat});
  }

  Outcome play_any_move() {
    return accept(*match().turn(), command::Play{match().legal_moves().front(), seq()});
  }

  void play_one_turn_each() {
    for (int seat = 0; seat < match().seats(); ++seat) {
      while (match().turn() == seat) play_any_move();
    }
  }

 private:
  Expected<Outcome> handle(const Person& who, const Command& what) {
    return room_.handle(who, what, {Time(), [this] { return "game-" + std::to_string(++games_); }});
  }
  void keep(const Entry& entry) { journal_.push_back(decode_entry(encode_entry(entry))); }

  fact::Opened opened_;
  Room room_;
  std::vector<Entry> journal_;
  int games_ = 0;
};

}  // namespace mancala::server
