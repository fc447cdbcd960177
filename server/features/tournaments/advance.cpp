#include "features/tournaments/advance.hpp"

#include <numeric>

#include "features/tournaments/pairing/arena.hpp"
#include "features/tournaments/pairing/schedules.hpp"
#include "features/tournaments/pairing/swiss.hpp"
#include "features/tournaments/standings.hpp"
#include "features/tournaments/verdicts.hpp"
#include "util/secrets.hpp"

namespace mancala::server::tournament {
namespace {

/// To see how the last one ended.
constexpr Millis between_a_pairings_games{5000};
/// In an arena, for someone other than one's last opponent.
constexpr Millis wait_for_a_new_opponent{15'000};
/// On SQLite, moves wait while an edit's rooms are written.
constexpr std::size_t most_arena_boards_at_once = 25;
/// So that an arena's memory and each pass over it have a bound.
constexpr std::size_t most_arena_games = 200'000;

/// Whoever is `excused` or not playing loses without a game, unless a table can go on without them.
void add_game(Edit& edit, Pairing game, const std::vector<int>& excused = {}) {
  const Tournament& event = edit.event();
  const int players = static_cast<int>(game.players.size());
  std::vector<int> present;
  bool needs_a_room = !event.settings.real_boards;
  for (int seat = 0; seat < players; ++seat) {
    const Entrant& entrant = event.entrants[game.players[seat]];
    // A rest begins with the next round.
    const bool plays =
        entrant.status == EntryStatus::Active || (entrant.status == EntryStatus::Resting && game.game > 1);
    if (plays && std::ranges::count(excused, game.players[seat]) == 0) present.push_back(seat);
    needs_a_room &= !entrant.is_offline;
  }
  if (players == 1) {
    const bool scores = event.settings.system == System::Swiss && !present.empty();
    const bool wins = scores || event.settings.system == System::Knockout;
    game.ruled = {
        How::Bye, edit.now(), wins ? Board{0} : Board(), {scores ? whole_point * event.settings.games : 0}};
  } else if (present.size() < 2) {
    game.ruled = verdict_by_winners(How::Forfeit, edit.now(), event.settings, players, present);
  } else if (needs_a_room) {
    game.room = new_room_code();
    game.record = new_record_id();
    game.extra_time.assign(players, 0);
  }
  edit.add_pairing() = std::move(game);
}

void pause_the_absent(Edit& edit) {
  const Tournament& event = edit.event();
  std::vector<int> misses(event.entrants.size());
  for (int number = 0; number < std::ssize(event.pairings); ++number) {
    const Pairing& pairing = event.pairings[number];
    if (!pairing.is_decided() || pairing.game > 1 || pairing.players.size() == 1) continue;
    for (int seat = 0; seat < std::ssize(pairing.players); ++seat) {
      const int player = pairing.players[seat];
      const bool missed = number >= event.entrants[player].back_after &&
                          std::ranges::count(pairing.verdict().absent, seat) > 0;
      misses[player] = missed ? misses[player] + 1 : 0;
    }
  }
  const int allowed = event.settings.system == System::Arena ? 0 : 1;
  for (int number = 0; number < std::ssize(misses); ++number) {
    if (misses[number] > allowed && event.entrants[number].status == EntryStatus::Active)
      edit.entrant(number).status = EntryStatus::Paused;
  }
}

/// The active, by points and then by seeding.
std::vector<Contender> ranked_field(const Tournament& event) {
  std::vector<Contender> field = contenders_of(event);
  std::erase_if(field, [&](const Contender& each) {
    return event.entrants[each.number].status != EntryStatus::Active;
  });
  std::ranges::sort(field, [&](const Contender& one, const Contender& other) {
    return one.points != other.points ? one.points > other.points
                                      : is_seeded_above(event, one.number, other.number);
  });
  return field;
}

std::vector<Board> next_knockout_round(const Tournament& event) {
  const int round = event.progress.round;
  const std::vector<Contender> all = contenders_of(event);
  std::vector<Board> boards(std::size_t{1}
                            << (rounds_in_a_knockout(event.progress.seeds.size()) - round - 1));
  for (int board = 0; board < std::ssize(boards); ++board) {
    for (const int feeder : {(2 * board) + 1, (2 * board) + 2}) {
      if (const auto winner = who_advances(event, round, feeder)) boards[board].push_back(*winner);
    }
    if (boards[board].size() == 2)
      boards[board] = seat_pair(all[boards[board][0]], all[boards[board][1]], board);
  }
  return boards;
}

bool draw_seats_the_active(const Tournament& event) {
  std::vector<bool> is_drawn(event.entrants.size());
  for (const int player : event.progress.draw | std::views::join) is_drawn[player] = true;
  return std::ranges::equal(is_drawn, event.entrants, {}, {},
                            [](const Entrant& each) { return each.status == EntryStatus::Active; });
}

/// Of a draw that the organiser has changed, the boards whose players are all still there are kept.
std::vector<Board> next_swiss_round(const Tournament& event) {
  std::vector<Board> boards = event.progress.draw_is_edited ? event.progress.draw : std::vector<Board>();
  const auto is_out = [&](int player) { return event.entrants[player].status != EntryStatus::Active; };
  std::erase_if(boards,
                [&](const Board& board) { return board.size() < 2 || std::ranges::any_of(board, is_out); });
  std::vector<Contender> field = ranked_field(event);
  std::erase_if(field, [&](const Contender& each) {
    return std::ranges::count(boards | std::views::join, each.number) > 0;
  });
  const Settings& settings = event.settings;
  const std::vector<Board> rest = settings.seats() == 2
                                      ? pair_swiss(field)
                                      : pair_swiss_tables(field, settings.seats(), settings.fewest_seats);
  boards.insert(boards.end(), rest.begin(), rest.end());
  return boards;
}

std::vector<Board> draw_round(Edit& edit) {
  const Tournament& event = edit.event();
  const Settings& settings = event.settings;
  Progress& progress = edit.progress();
  if (settings.system == System::Swiss) return next_swiss_round(event);
  const bool is_knockout = settings.system == System::Knockout;
  if (progress.round == 0) {
    progress.seeds.resize(event.entrants.size());
    std::iota(progress.seeds.begin(), progress.seeds.end(), 0);
    std::erase_if(progress.seeds, [&](int number) {
      return event.entrants[number].status != EntryStatus::Active &&
             event.entrants[number].status != EntryStatus::Resting;
    });
    std::ranges::sort(progress.seeds, [&](int one, int other) { return is_seeded_above(event, one, other); });
    progress.rounds = is_knockout ? rounds_in_a_knockout(progress.seeds.size())
                                  : settings.cycles * rounds_in_a_cycle(progress.seeds.size());
  }
  if (!is_knockout) return pair_round_robin(progress.seeds, progress.round + 1);
  return progress.round == 0 ? first_knockout_round(progress.seeds) : next_knockout_round(event);
}

/// Returns whether the board has more to play. `last` is its latest game.
bool goes_on(Edit& edit, const Pairing& last) {
  const Tournament& event = edit.event();
  if (!last.is_decided()) return true;
  if (last.players.size() == 1 || last.is_tie_break) return false;
  Pairing next{last.round,
               last.board,
               last.game + 1,
               last.game == event.settings.games,
               {last.players[1], last.players[0]}};
  if (next.is_tie_break) {
    if (event.settings.system != System::Knockout || last.verdict().winners.empty() ||
        who_advances(event, last.round, last.board))
      return false;
    // A draw sends the higher seed on, so the lower has the start.
    if (is_seeded_above(event, next.players[0], next.players[1])) std::swap(next.players[0], next.players[1]);
  }
  std::vector<int> absentees;
  for (const int seat : last.verdict().absent) absentees.push_back(last.players[seat]);
  const Time begins_at = last.verdict().at + std::min(event.settings.pause, between_a_pairings_games);
  if (event.progress.is_paused()) return true;
  if (edit.now() >= begins_at) add_game(edit, std::move(next), absentees);
  edit.wake_at(begins_at);
  return true;
}

bool round_goes_on(Edit& edit) {
  std::map<int, Pairing> latest;
  for (const Pairing& pairing : edit.event().pairings) {
    if (pairing.round == edit.event().progress.round) latest[pairing.board] = pairing;
  }
  return std::ranges::count_if(latest | std::views::values,
                               [&](const Pairing& last) { return goes_on(edit, last); }) > 0;
}

void begin_round(Edit& edit) {
  Progress& progress = edit.progress();
  ++progress.round;
  const std::vector<Board> boards = std::exchange(progress.draw, {});
  for (int board = 0; board < std::ssize(boards); ++board) {
    if (!boards[board].empty())
      add_game(edit, {.round = progress.round, .board = board + 1, .players = boards[board]});
  }
  for (int number = 0; number < std::ssize(edit.event().entrants); ++number) {
    if (edit.event().entrants[number].status == EntryStatus::Resting)
      edit.entrant(number).status = EntryStatus::Active;
  }
  progress.is_drawn = progress.draw_is_edited = false;
  progress.next_round_at = Time();
  // Every board may have been settled without a game.
  edit.wake_at(edit.now());
}

void advance_rounds(Edit& edit) {
  const Tournament& event = edit.event();
  Progress& progress = edit.progress();
  if (round_goes_on(edit)) return;
  if (progress.round > 0 && progress.round >= progress.rounds) return finish(edit);
  if (progress.next_round_at == Time()) progress.next_round_at = edit.now() + event.settings.pause;
  const bool is_due = !progress.is_paused() && edit.now() >= progress.next_round_at;
  if (!progress.is_paused()) edit.wake_at(progress.next_round_at);
  // Those who were paused have the break in which to come back. A fixed schedule runs its course.
  if ((event.settings.system == System::Swiss || progress.round == 0) && !has_enough_to_begin(event))
    return is_due ? finish(edit) : void();

  if (event.settings.system == System::Swiss && !draw_seats_the_active(event)) progress.is_drawn = false;
  if (!std::exchange(progress.is_drawn, true)) progress.draw = draw_round(edit);
  if (is_due) begin_round(edit);
}

void advance_arena(Edit& edit) {
  const Tournament& event = edit.event();
  if (event.progress.is_paused()) return;
  std::vector<std::optional<Time>> free_from(event.entrants.size(), Time());
  for (const Pairing& pairing : event.pairings) {
    for (const int player : pairing.players)
      free_from[player] =
          pairing.is_decided() ? std::optional(pairing.verdict().at + event.settings.pause) : std::nullopt;
  }
  if (edit.now() >= event.progress.ends_at || event.pairings.size() >= most_arena_games)
    return std::ranges::count(free_from, std::optional<Time>()) == 0 ? finish(edit) : void();
  edit.wake_at(event.progress.ends_at);

  const std::vector<Contender> field = ranked_field(event);
  const int seats = event.settings.seats();
  std::vector<Waiting> queue;
  for (const Contender& each : field) {
    const std::optional<Time> since = free_from[each.number];
    if (!since) continue;
    const Time patience_ends = *since + wait_for_a_new_opponent;
    if (*since <= edit.now())
      queue.push_back({&each, *since, seats > 2 || field.size() == 2 || patience_ends <= edit.now()});
    if (patience_ends > edit.now()) edit.wake_at(*since > edit.now() ? *since : patience_ends);
  }
  const std::vector<Board> boards = pair_arena(queue, seats, most_arena_boards_at_once);
  for (const Board& board : boards)
    add_game(edit, {.round = 1, .board = static_cast<int>(event.pairings.size()) + 1, .players = board});
  if (boards.size() == most_arena_boards_at_once) edit.wake_at(edit.now());
}

}  // namespace

bool has_enough_to_begin(const Tournament& event) {
  return event.still_in() >=
         (event.settings.system == System::Arena ? event.settings.seats() : event.settings.fewest_seats);
}

void begin(Edit& edit) {
  Progress& progress = edit.progress();
  progress.phase = Phase::Playing;
  if (progress.is_paused()) progress.paused_at = edit.now();
  if (edit.event().settings.system == System::Arena) {
    progress.round = 1;
    progress.ends_at = edit.now() + edit.event().settings.length;
  } else {
    progress.next_round_at = edit.now();
  }
}

void finish(Edit& edit) {
  const Tournament& event = edit.event();
  for (int number = 0; number < std::ssize(event.pairings); ++number) {
    const int players = static_cast<int>(event.pairings[number].players.size());
    if (!event.pairings[number].is_decided())
      edit.pairing(number).ruled =
          verdict_by_winners(How::Cancelled, edit.now(), event.settings, players, {});
  }
  Progress& progress = edit.progress();
  progress.phase = Phase::Over;
  progress.ended_at = edit.now();
  progress.paused_at = progress.next_round_at = Time();
  progress.draw.clear();
}

void advance(Edit& edit) {
  const Tournament& event = edit.event();
  if (const auto start = event.settings.starts_at; start && event.progress.phase == Phase::Waiting) {
    if (edit.now() < *start) return edit.wake_at(*start);
    if (has_enough_to_begin(event)) begin(edit);
  }
  if (event.progress.phase != Phase::Playing) return;
  if (event.settings.system != System::Knockout) pause_the_absent(edit);
  event.settings.system == System::Arena ? advance_arena(edit) : advance_rounds(edit);
}

}  // namespace mancala::server::tournament
