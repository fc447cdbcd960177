#include "journalled_room.hpp"

namespace mancala::server {
namespace {

using command::Decline;
using command::Propose;
using testing::ElementsAre;
using testing::IsEmpty;

class Offering : public testing::Test {
 protected:
  Offering() { room.fill_seats(); }
  const std::vector<std::string>& moves() const { return room.match().record().moves; }
  JournalledRoom room{"kalah"};
};

TEST_F(Offering, AnOpenOfferShowsAndLeavesSeqAlone) {
  const Outcome outcome = room.accept(0, Propose{OfferKind::Draw});
  EXPECT_TRUE(outcome.room_changed);
  EXPECT_THAT(outcome.states, IsEmpty());
  EXPECT_THAT(room->offers.at(OfferKind::Draw).seats, ElementsAre(0));
  EXPECT_THAT(room.accept(0, Propose{OfferKind::Draw}).entries, IsEmpty());
  EXPECT_EQ(room.refusal(2, Propose{OfferKind::Draw}), "not_seated");
  room.accept(1, Decline{OfferKind::Draw});
  EXPECT_THAT(room->offers, IsEmpty());
}

TEST_F(Offering, ADrawOutlivesItsOfferersMoveButNotAnothers) {
  room.accept(0, Propose{OfferKind::Draw});
  room.play("a1");
  EXPECT_TRUE(room->offers.contains(OfferKind::Draw));
  EXPECT_TRUE(room.play("f2").room_changed);
  EXPECT_THAT(room->offers, IsEmpty());

  room.all_offer(OfferKind::Draw);
  EXPECT_EQ(room.match().result(), (Result{{0, 1}, {0, 0}, "agreed"}));
}

TEST_F(Offering, ACountScoresAsEndlessPlayWouldAndLapsesWithAnyMove) {
  room.accept(0, Propose{OfferKind::Count});
  room.play("f1");
  EXPECT_THAT(room->offers, IsEmpty());
  room.all_offer(OfferKind::Count);
  EXPECT_EQ(room.match().result(), (Result{{1}, {21, 27}, "count"}));
}

TEST_F(Offering, ATakebackGoesToTheAskersLastTurnAcrossRepliesAndExtraMoves) {
  EXPECT_EQ(room.refusal(0, Propose{OfferKind::Takeback}), "bad_message");
  for (const char* move : {"a1", "f2", "b1", "f1", "e2"}) room.play(move);
  const Seq before = room.seq();
  room.accept(0, Propose{OfferKind::Takeback});
  const Outcome outcome = room.accept(1, Propose{OfferKind::Takeback});
  EXPECT_THAT(moves(), ElementsAre("a1", "f2"));
  EXPECT_GT(outcome.states.at(0).seq, before);
  EXPECT_EQ(outcome.states[0].moves, moves());

  room.accept(1, Propose{OfferKind::Takeback});
  room.accept(0, Propose{OfferKind::Takeback});
  EXPECT_THAT(moves(), ElementsAre("a1"));
}

TEST_F(Offering, ATakebackInMidTurnGoesToThatTurnsStart) {
  room.play("c1");
  room.all_offer(OfferKind::Takeback);
  EXPECT_THAT(moves(), IsEmpty());
}

TEST_F(Offering, AReplyThatCrossesATakebackUndoesNothing) {
  room.play("a1");
  const Seq asked_at = room.seq();
  room.accept(0, Propose{OfferKind::Takeback, asked_at});
  room.play("f2");
  EXPECT_THAT(room->offers, IsEmpty());
  EXPECT_EQ(room.refusal(1, Propose{OfferKind::Takeback, asked_at}), "stale_seq");
  EXPECT_THAT(moves(), ElementsAre("a1", "f2"));
}

TEST_F(Offering, ARematchRotatesWhoStartsAndKeepsTheScore) {
  EXPECT_EQ(room.refusal(0, Propose{OfferKind::Rematch}), "bad_message");
  for (const std::vector<int>& next : {std::vector{1, 0}, {0, 1}, {1, 0}}) {
    room.play_one_turn_each();
    room.accept(1, command::Resign{});
    room.all_offer(OfferKind::Rematch);
    EXPECT_EQ(room.line_up(), next);
    EXPECT_THAT(moves(), IsEmpty());
  }
  room.all_offer(OfferKind::Draw);
  EXPECT_THAT(room->series.wins, ElementsAre(0, 3));
  EXPECT_EQ(room->series.draws, 1);

  room.accept(1, command::Stand{});
  EXPECT_EQ(room.refusal(0, Propose{OfferKind::Rematch}), "not_playing");
  room.accept(2, command::Sit{});
  EXPECT_EQ(room->series.games, 0) << "a new pair starts a new series";
}

TEST_F(Offering, RematchOffersThatCrossOrRepeatStartOneGameWithEveryone) {
  room.accept(0, command::Resign{});
  const Seq over = room.seq();
  room.accept(0, Propose{OfferKind::Rematch, over});
  room.accept(0, command::Enter{true});
  EXPECT_EQ(room.accept(1, Propose{OfferKind::Rematch, over}).states.size(), 1);
  EXPECT_NE(room.refusal(0, Propose{OfferKind::Rematch, over}), "accepted");
  EXPECT_THAT(room.line_up(), ElementsAre(1, 0));
  EXPECT_EQ(room->game.record_id(), "game-2");
  EXPECT_EQ(room->series.games, 0) << "an aborted game does not count";
}

TEST(Rematch, KeepsARandomLayoutUntilEachHasStartedOnIt) {
  JournalledRoom room("torus", {{"seats", 3}});
  room.fill_seats();
  std::vector<Options> layouts;
  std::vector<int> starters;
  for (int game = 0; game < 4; ++game) {
    layouts.push_back(room.match().record().options);
    starters.push_back(room.line_up()[0]);
    room.all_offer(OfferKind::Draw);
    room.all_offer(OfferKind::Rematch);
  }
  EXPECT_THAT(starters, ElementsAre(0, 1, 2, 0));
  EXPECT_THAT(layouts, ElementsAre(layouts[0], layouts[0], layouts[0], testing::Ne(layouts[0])));
}

TEST(Rematch, KeepsAChosenLayoutForGood) {
  const Grid pits(4, Numbers(8, 2));
  JournalledRoom room("torus", {{"pits", pits}});
  room.fill_seats();
  for (int game = 0; game < 3; ++game) {
    room.all_offer(OfferKind::Draw);
    room.all_offer(OfferKind::Rematch);
  }
  EXPECT_EQ(std::get<Grid>(room.match().record().options.at("pits")), pits);
}

TEST(ManySeats, ADrawNeedsOnlyThoseStillPlaying) {
  JournalledRoom room("kalah-ring");
  room.fill_seats();
  room.play_one_turn_each();
  room.accept(1, command::Resign{});
  EXPECT_EQ(room.refusal(1, Propose{OfferKind::Draw}), "not_playing");
  room.accept(0, Propose{OfferKind::Draw});
  room.accept(2, Propose{OfferKind::Draw});
  EXPECT_THAT(room.match().result()->winners, ElementsAre(0, 2));
}

TEST(Solitaire, TakesBackOneMoveAtOnceAndCannotBeDrawn) {
  JournalledRoom room("tchuka-ruma");
  room.fill_seats();
  room.play("c1");
  room.play("d1");
  room.all_offer(OfferKind::Takeback);
  EXPECT_THAT(room.match().record().moves, ElementsAre("c1"));
  EXPECT_EQ(room.refusal(0, Propose{OfferKind::Draw}), "bad_message");
}

}  // namespace
}  // namespace mancala::server
