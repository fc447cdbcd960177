#include <gtest/gtest.h>

#include "core/work.hpp"
#include "match/checkpoints.hpp"
#include "support/dear_games.hpp"

namespace mancala::rewind_test {
namespace {

void expect_as_if_replayed(const Match& match) {
  const Match fresh = *Match::from(match.record());
  std::string state;
  std::string fresh_state;
  match.append_state_json(state);
  fresh.append_state_json(fresh_state);
  EXPECT_EQ(state, fresh_state);
  EXPECT_EQ(line_of(match).position().search_key(), line_of(fresh).position().search_key());
  EXPECT_EQ(line_of(match).position().idle_moves, line_of(fresh).position().idle_moves);
  EXPECT_TRUE(std::ranges::equal(line_of(match).past(), line_of(fresh).past()));
}

TEST(Rewind, GivesWhatAFreshReplayDoesAndLeavesCopiesAlone) {
  Options repeating = endless_ring();
  repeating["repetition"] = true;
  Random random(1);
  for (const Options& design : {endless_ring(), repeating}) {
    const Match whole = played_on(*Match::from({"custom", design}), 1100, random);
    ASSERT_EQ(whole.record().moves.size(), 1100);
    Match match = whole;
    for (const std::size_t kept : {1100, 1099, 1025, 1024, 1023, 700, 512, 511, 256, 255, 1, 0}) {
      match.count_out();
      match.rewind(kept);
      ASSERT_EQ(match.record().moves.size(), kept);
      expect_as_if_replayed(match);
      match = played_on(match, 300, random);
      match.rewind(kept + 290);
      expect_as_if_replayed(match);
    }
    Match copy = whole;
    copy.rewind(1030);
    expect_as_if_replayed(copy);
  }
}

TEST(Rewind, CostsLittleHoweverLongOrDearTheGame) {
  Random random(1);
  for (const auto& [design, length] : {std::pair(endless_ring(), 5000), std::pair(endless_relay(), 200)}) {
    const Record record = played_on(*Match::from({"custom", design}), length, random).record();
    ASSERT_EQ(record.moves.size(), length);
    const std::uint64_t before_replay = seeds_sown_by_thread;
    Match match = *Match::from(record);
    const std::uint64_t whole_game = seeds_sown_by_thread - before_replay;
    for (int kept = length - 1; kept > length - 20; --kept) {
      const std::uint64_t before = seeds_sown_by_thread;
      match.rewind(kept);
      EXPECT_LT(seeds_sown_by_thread - before, whole_game / 15);
    }
    expect_as_if_replayed(match);
  }
}

TEST(Checkpoints, AShortGameHasNone) {
  Random random(1);
  Checkpoints checkpoints;
  Line line = line_of(*Match::from({"kalah"}));
  for (std::size_t index = 0; !line.position().over(); ++index)
    checkpoints.play(line, random.pick(line.game().legal_moves(line.position())), index);
  EXPECT_EQ(checkpoints.back_to(line.position().moves), nullptr);
}

TEST(Checkpoints, ALongChainIsFreedWithoutRecursion) {
  const Line line = line_of(*Match::from({"kalah"}));
  std::shared_ptr<const Checkpoints::Checkpoint> chain;
  std::weak_ptr<const Checkpoints::Checkpoint> first;
  for (std::size_t count = 0; count < 300'000; ++count) {
    chain = std::make_shared<const Checkpoints::Checkpoint>(line, count, chain);
    if (count == 0) first = chain;
  }
  chain.reset();
  EXPECT_TRUE(first.expired());
}

}  // namespace
}  // namespace mancala::rewind_test
