#include "features/tournaments/documents.hpp"

#include <array>
#include <nlohmann/json.hpp>

#include "features/tournaments/chat.hpp"
#include "people/accounts.hpp"
#include "people/descriptions.hpp"
#include "people/sanctions.hpp"
#include "protocol/descriptions.hpp"

namespace mancala::server::tournament {
namespace {

constexpr std::size_t standings_a_page = 200;
constexpr std::size_t pairings_a_page = 500;
constexpr std::size_t latest_of_an_arena = 50;

std::optional<std::int64_t> time_or_null(Time time) {
  return time == Time() ? std::nullopt : std::optional(millis_of(time));
}

std::optional<std::string_view> text_or_null(const std::string& text) {
  return text.empty() ? std::nullopt : std::optional<std::string_view>(text);
}

void write_entry(JsonWriter& json, const Entrant& entrant, const Standing* row) {
  json.object([&] {
    write_person(json, entrant.person);
    json.member("status", status_name(entrant.status));
    if (entrant.is_offline) json.member("offline", true);
    if (row == nullptr) return;
    json.member("rank", row->rank);
    json.member("points", in_points(row->points));
    json.member("games", row->games);
    json.member("tie_breaks", row->tie_breaks);
  });
}

void write_game(JsonWriter& json, const Tournament& event, const Pairing& pairing) {
  static constexpr std::array hows = {"", "played", "forfeit", "bye", "entered", "cancelled"};
  const Verdict& verdict = pairing.verdict();
  const auto person_at = [&](int seat) -> const Person& {
    return event.entrants[pairing.players.at(seat)].person;
  };
  const auto seats = std::views::iota(0, static_cast<int>(pairing.players.size()));
  json.object([&] {
    json.member("id", &pairing - event.pairings.data() + 1);
    json.member("round", pairing.round);
    json.member("board", pairing.board);
    json.member("game", pairing.game);
    if (pairing.is_tie_break) json.member("tie_break", true);
    json.member("room", text_or_null(pairing.room));
    json.member("record", text_or_null(pairing.record));
    json.key("players").array(seats, [&](int seat) { json.value(person_at(seat).id); });
    json.key("names").array(seats, [&](int seat) { json.value(person_at(seat).name); });
    verdict.scores.empty() ? json.member("scores", nullptr) : json.member("scores", verdict.scores);
    if (!pairing.is_decided()) return json.members_of(R"({"winners":null,"points":null,"how":null})");
    json.key("winners").array(verdict.winners, [&](int seat) { json.value(person_at(seat).id); });
    json.key("points").array(verdict.points, [&](int parts) { json.value(in_points(parts)); });
    json.member("how", hows.at(static_cast<int>(verdict.how)));
  });
}

std::vector<const Pairing*> pairings_wanted(const Tournament& event, const PageWanted& page) {
  const bool is_arena = event.settings.system == System::Arena;
  const std::optional<int> round = page.only_latest ? event.progress.round : page.round;
  const std::size_t enough =
      is_arena && page.only_latest ? latest_of_an_arena : ((page.index + 1) * pairings_a_page) + 1;
  std::vector<const Pairing*> wanted;
  for (std::size_t step = 0; step < event.pairings.size() && wanted.size() < enough; ++step) {
    const Pairing& pairing = event.pairings[is_arena ? event.pairings.size() - 1 - step : step];
    if (pairing.round == round.value_or(pairing.round)) wanted.push_back(&pairing);
  }
  return wanted;
}

void write_reader(JsonWriter& json, Loaded& loaded, const Visitor& reader) {
  const Tournament& event = loaded.event;
  const PersonId& id = reader.person.id;
  const bool is_staff = event.is_staff(id) || reader.is_operator;
  json.key("you").object([&] {
    json.member("id", id);
    is_staff ? json.member("role", id == event.organiser ? "organiser" : "deputy")
             : json.member("role", nullptr);
    const auto number = event.number_of(id);
    if (!number) return json.members_of(R"({"entry":null,"pairing":null})");
    const auto row = std::ranges::find(loaded.standings(), *number, &Standing::number);
    write_entry(json.key("entry"), event.entrants[*number],
                row == loaded.standings().end() ? nullptr : &*row);
    const auto latest =
        std::find_if(event.pairings.rbegin(), event.pairings.rend(),
                     [&](const Pairing& each) { return std::ranges::count(each.players, *number) > 0; });
    latest == event.pairings.rend() || latest->is_decided() ? json.member("pairing", nullptr)
                                                            : write_game(json.key("pairing"), event, *latest);
  });
  if (!is_staff) return;
  json.member("muted", event.progress.muted);
  json.key("pending").array(event.entrants, [&](const Entrant& each) {
    if (each.status == EntryStatus::Pending) write_entry(json, each, nullptr);
  });
}

void write_plain_name(JsonWriter& json, const Person& person) {
  json.object([&] { write_person(json, {person.id, person.name}); });
}

}  // namespace

void write_listing(JsonWriter& json, const Tournament& event) {
  static constexpr std::array phases = {"waiting", "playing", "over"};
  const Progress& progress = event.progress;
  json.member("tournament", event.code);
  write_settings(json, event.settings, progress.rounds > 0 ? std::optional(progress.rounds) : std::nullopt);
  json.member("status", phases.at(static_cast<int>(progress.phase)));
  json.member("round", progress.round);
  json.member("entrants", std::ranges::count_if(event.entrants, [](const Entrant& each) {
                return each.status > EntryStatus::Pending && each.status < EntryStatus::Withdrawn;
              }));
  json.member("ended_at", time_or_null(progress.ended_at));
}

std::string_view status_name(EntryStatus status) {
  static constexpr std::array names = {"pending", "active", "resting", "paused", "withdrawn", "removed"};
  return names.at(static_cast<int>(status));
}

Person person_in(db::Connection& store, const Tournament& event, const PersonId& id) {
  if (const auto number = event.number_of(id)) return event.entrants[*number].person;
  if (const auto account = account_of(store, id)) return account->person();
  const bool is_hidden =
      std::ranges::count(sentences_of(store, id), Sanction::HiddenName, &Sentence::kind) > 0;
  return {id, is_hidden ? "" : name_on_file(store, id)};
}

bool was_played_here(const Pairing& pairing) {
  return pairing.played.how == How::Played || pairing.played.how == How::Forfeit;
}

std::string event_document(db::Connection& store, Loaded& loaded, const Visitor& reader,
                           const PageWanted& page) {
  const Tournament& event = loaded.event;
  const Progress& progress = event.progress;
  const std::vector<const Pairing*> pairings = pairings_wanted(event, page);
  const auto this_page = [&](std::size_t size) {
    return std::views::drop(page.index * size) | std::views::take(size);
  };
  const bool has_more = loaded.standings().size() > (page.index + 1) * standings_a_page ||
                        pairings.size() > (page.index + 1) * pairings_a_page;
  return json_object([&](JsonWriter& json) {
    write_listing(json, event);
    json.member("now", millis_of(current_time()));
    json.member("seats", event.settings.seats());
    write_plain_name(json.key("organiser"), person_in(store, event, event.organiser));
    json.key("deputies").array(event.deputies, [&](const PersonId& id) {
      write_plain_name(json, person_in(store, event, id));
    });
    json.member("paused", progress.is_paused());
    json.member("next_round_at", time_or_null(progress.next_round_at));
    json.member("ends_at", time_or_null(progress.ends_at));
    json.member("again", text_or_null(progress.again));
    json.key("standings").array(loaded.standings() | this_page(standings_a_page), [&](const Standing& row) {
      write_entry(json, event.entrants[row.number], &row);
    });
    json.key("pairings").array(pairings | this_page(pairings_a_page), [&](const Pairing* pairing) {
      write_game(json, event, *pairing);
    });
    json.key("upcoming").array(progress.draw, [&](const Board& board) {
      if (!board.empty())
        json.array(board, [&](int player) { write_plain_name(json, event.entrants[player].person); });
    });
    write_chat(json.key("chat"), store, event);
    json.member("game_files", (std::ranges::count_if(event.pairings, was_played_here) + games_in_a_file - 1) /
                                  games_in_a_file);
    json.member("next", has_more ? std::optional(std::to_string(page.index + 1)) : std::nullopt);
    if (!reader.person.id.empty()) write_reader(json, loaded, reader);
  });
}

std::string log_page(db::Connection& store, const Tournament& event, const Cursor& after) {
  db::Rows rows = store.query(
      "SELECT id, 0, person, line, done_at FROM tournament_log WHERE tournament = $1 AND id < $2 ORDER BY id "
      "DESC LIMIT $3",
      event.id, after.number, usual_page_size + 1);
  return page_document(
      "changes", std::move(rows), usual_page_size, [&](JsonWriter& json, const db::Row& row) {
        auto line = nlohmann::json::parse(row.text(3));
        const std::vector<PersonId> people = line.at("people");
        line.erase("people");
        json.object([&] {
          json.members_of(line.dump());
          json.member("at", row.number(4));
          json.member("by", person_in(store, event, row.text(2)).name);
          json.key("names").array(people,
                                  [&](const PersonId& id) { json.value(person_in(store, event, id).name); });
        });
      });
}

}  // namespace mancala::server::tournament
