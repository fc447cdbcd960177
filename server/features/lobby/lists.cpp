#include "features/lobby/lists.hpp"

#include <algorithm>
#include <limits>

#include "core/json_writer.hpp"
#include "journal/append.hpp"
#include "journal/damage.hpp"

namespace mancala::server {
namespace {

struct OwnRoom {
  std::string description;
  std::string state;
  std::vector<int> seats;
  bool is_own_turn = false;
};

OwnRoom own_room_in(const db::Row& row) {
  OwnRoom room{row.text_or_null(1).value_or(""), row.text_or_null(2).value_or(""), seats_in(row.number(3))};
  room.is_own_turn = std::ranges::count(room.seats, row.number_or_null(4)) > 0;
  return room;
}

}  // namespace

std::string lobby_page(db::Connection& store, std::optional<std::int64_t> after, std::size_t size) {
  db::Rows rows = store.query(
      "SELECT id, code, listing FROM rooms WHERE listing IS NOT NULL AND id < $1 ORDER BY id DESC LIMIT $2",
      after.value_or(std::numeric_limits<std::int64_t>::max()), size + 1);
  std::optional<std::string> next;
  if (rows.size() > size) {
    rows.pop_back();
    next = std::to_string(rows.back().number(0));
  }
  return json_object([&](JsonWriter& json) {
    json.key("rooms").array(rows, [&](const db::Row& row) {
      is_sound_document(row.text(2)) ? json.raw(row.text(2))
                                     : report_damage(row.text(1), "its row in the lobby cannot be read");
    });
    json.member("next", next);
  });
}

std::string rooms_of_person(db::Connection& store, const PersonId& person, std::size_t most) {
  const db::Rows rows = store.query(R"(
      SELECT code, description, state, seats, turn
      FROM seated JOIN rooms ON id = seated.room LEFT JOIN journals ON journals.room = id
      WHERE person = $1 ORDER BY seated.room DESC LIMIT $2)",
                                    person, most);
  std::vector<OwnRoom> rooms;
  std::vector<std::string> damaged;
  for (const db::Row& row : rows) {
    OwnRoom room = own_room_in(row);
    if (is_sound_document(room.description) && is_sound_document(room.state)) {
      rooms.push_back(std::move(room));
    } else {
      report_damage(damaged.emplace_back(row.text(0)), "its description cannot be read");
    }
  }
  std::ranges::stable_partition(rooms, &OwnRoom::is_own_turn);

  return json_object([&](JsonWriter& json) {
    json.key("games").array(rooms, [&](const OwnRoom& room) {
      json.object([&] {
        json.members_of(room.description);
        json.key("state").raw(room.state);
        json.member("your_seats", room.seats);
        json.member("your_turn", room.is_own_turn);
      });
    });
    if (!damaged.empty()) json.member("damaged", damaged);
  });
}

}  // namespace mancala::server
