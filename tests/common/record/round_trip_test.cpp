#include <gmock/gmock.h>

#include "core/random.hpp"
#include "mancala/score_sheet.hpp"

namespace mancala::round_trip_test {
namespace {

using testing::HasSubstr;

void play_at_random(Match& match, Random& random, int moves) {
  for (; moves > 0 && match.turn(); --moves) {
    const std::vector<std::string> legal = match.legal_moves();
    ASSERT_FALSE(match.play(legal[random.below(static_cast<int>(legal.size()))]));
  }
}

/// The same game, begun from the position that a few moves reach.
Match begun_later(Match match, Random& random) {
  Record record = match.record();
  play_at_random(match, random, random.between(1, 30));
  if (!match.turn()) return match;
  std::string state;
  match.append_state_json(state);
  record.start = parse_record(R"({"game":"","start":)" + state + "}")->start;
  return *Match::from(record);
}

/// Finished on the board, unfinished, or ended in one of the ways that a room allows.
ScoreSheet random_sheet(Match match, Random& random) {
  play_at_random(match, random, random.below(2) == 0 ? 2000 : random.below(60));
  const std::vector<Result> endings = {
      {{0}, {}, "resign"}, {{match.seats() - 1}, {}, "timeout"}, {{}, {}, "abort"}, {{0}, {}, "unstated"}};
  const int ending = match.turn() ? random.below(7) : -1;
  if (ending >= 0 && ending < 4) match.conclude(endings[ending].winners, endings[ending].reason);
  if (ending == 4) match.count_out();
  if (ending == 5 && match.seats() == 2) match.conclude({0, 1}, "agreed");

  ScoreSheet sheet{match.record(), {R"(Ama "]" \ Әсел)", ""}, match.result()};
  sheet.players.resize(match.seats());
  sheet.tags = {{"Event", "Club night"}, {"WhiteElo", "1200"}};
  return sheet;
}

void expect_identity(const std::vector<ScoreSheet>& sheets, Notation notation) {
  std::string file;
  for (const ScoreSheet& sheet : sheets) file += *write_game(sheet, notation);
  const auto read = read_games(file);
  ASSERT_TRUE(read) << read.error().message;
  ASSERT_EQ(read->size(), sheets.size());
  for (std::size_t index = 0; index < sheets.size(); ++index) {
    const Expected<ScoreSheet>& game = (*read)[index];
    ASSERT_TRUE(game) << game.error().message << "\n" << *write_game(sheets[index], notation);
    ASSERT_TRUE(*game == sheets[index])
        << *write_game(sheets[index], notation) << *write_game(*game, Notation::Json);
  }
}

TEST(RoundTrip, JsonForEveryGame) {
  Random random(1);
  for (const GameInfo* game : catalogue()) {
    std::vector<ScoreSheet> sheets;
    sheets.reserve(6);
    for (int seed = 0; seed < 6; ++seed)
      sheets.push_back(random_sheet(*Match::from({game->id, *complete_options(game->id, {}, seed)}), random));
    expect_identity(sheets, Notation::Json);
  }
}

TEST(RoundTrip, OgnAndPgnFromTheOpeningOrAnyPosition) {
  Random random(2);
  for (const Record& opening : {Record{"oware"}, Record{"togyz-kumalak"},
                                Record{"togyz-kumalak", {{"variant", std::string("bestemshe")}}}}) {
    const Match match = *Match::from(opening);
    std::vector<ScoreSheet> sheets;
    sheets.reserve(200);
    for (int game = 0; game < 200; ++game)
      sheets.push_back(random_sheet(game % 2 == 0 ? match : begun_later(match, random), random));
    expect_identity(sheets, usual_notation(match.record()));
    expect_identity(sheets, Notation::Json);
  }
}

TEST(Export, WritesOgnAsAualeReadsIt) {
  const auto sheet = read_record(R"({"game": "oware", "players": ["Ama"], "moves": ["f1"],
      "start": {"pits": [[1, 0, 0, 0, 0, 1], [1, 0, 0, 0, 0, 1]], "stores": [24, 20]}})");
  EXPECT_EQ(*write_game(*sheet, Notation::Ogn), R"([Variant "Oware Abapa"]
[Event "?"]
[Site "?"]
[Date "?"]
[Round "?"]
[South "Ama"]
[North "?"]
[Result "26-20"]
[FEN "1-0-0-0-0-1-1-0-0-0-0-1-24-20-S"]

1. F+2 26-20
)");
}

TEST(Export, KeepsARoomsDateClockAndBots) {
  for (const std::string game : {"oware", "togyz-kumalak"}) {
    const auto sheet = read_record(R"({"game": ")" + game + R"(", "moves": ["f1"], "players": ["Ama", ""],
        "bots": [null, 3], "clock": {"initial": 300, "increment": 5}, "given_moves": 1,
        "started_at": 1709251199007, "ended_at": 1709251260000})");
    EXPECT_THAT(sheet->players, testing::ElementsAre("Ama", "Computer (level 3)"));
    EXPECT_EQ(sheet->tags, (std::map<std::string, std::string>{{"Date", "2024.02.29"},
                                                               {"StartedAt", "2024-02-29T23:59:59.007Z"},
                                                               {"EndedAt", "2024-03-01T00:01:00.000Z"},
                                                               {"GivenMoves", "1"},
                                                               {"TimeControl", "300+5"}}));
    expect_identity({*sheet}, usual_notation(sheet->record));
    expect_identity({*sheet}, Notation::Json);
  }
  const auto odd = read_record(R"({"game": "oware", "clock": 3, "bots": ["x"], "started_at": 1e300})");
  EXPECT_THAT(odd->tags, testing::IsEmpty());
}

TEST(Export, RefusesANotationThatIsNotTheGames) {
  EXPECT_THAT(write_game(*read_record(R"({"game": "oware", "options": {"seeds": 3}})"), Notation::Ogn)
                  .error()
                  .message,
              HasSubstr("default options"));
  EXPECT_THAT(write_game(*read_record(R"({"game": "oware"})"), Notation::Pgn).error().message,
              HasSubstr("only for Togyz"));
}

}  // namespace
}  // namespace mancala::round_trip_test
