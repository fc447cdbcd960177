#include "features/lobby/live_lobby.hpp"

#include <limits>
#include <nlohmann/json.hpp>
#include <utility>
#include <vector>

#include "protocol/descriptions.hpp"
#include "protocol/documents.hpp"

namespace mancala::server {

void LiveLobby::show(const std::string& code, const RoomState& room, std::size_t spectators) {
  std::string row = json_object([&](JsonWriter& json) {
    json.members_of(description_document(code, room));
    write_state(json, room.game.match());
    json.member("spectators", spectators);
  });
  const Section section = room.status() == Status::Playing ? Section::Playing : Section::Open;
  const std::lock_guard lock(mutex_);
  erase_locked(code);
  const Rank rank{section, -static_cast<std::ptrdiff_t>(spectators), code};
  ranks_.emplace(code, rank);
  rows_.emplace(rank, std::move(row));
}

void LiveLobby::hide(const std::string& code) {
  const std::lock_guard lock(mutex_);
  erase_locked(code);
}

void LiveLobby::erase_locked(const std::string& code) {
  if (const auto node = ranks_.extract(code)) rows_.erase(node.mapped());
}

LiveLobby::Rows LiveLobby::top_of(const Rows& rows) {
  constexpr int most_rows = 24;
  Rows top;
  for (const Section section : {Section::Open, Section::Playing}) {
    auto row = rows.lower_bound({section, std::numeric_limits<std::ptrdiff_t>::min()});
    for (int taken = 0; taken < most_rows && row != rows.end() && row->first.section == section; ++taken)
      top.insert(*row++);
  }
  return top;
}

std::string LiveLobby::own_rooms() const {
  std::string list;
  JsonWriter json(list);
  const std::lock_guard lock(mutex_);
  json.array(top_of(rows_), [&](const Rows::value_type& row) {
    json.object([&] {
      json.member("section", static_cast<int>(row.first.section));
      json.member("fewer_spectators", row.first.fewer_spectators);
      json.member("code", row.first.code);
      json.member("row", row.second);
    });
  });
  return list;
}

void LiveLobby::set_peers_rooms(const std::vector<std::string>& lists) {
  Rows rows;
  for (const std::string& list : lists) {
    if (list.empty()) continue;
    for (const auto& row : nlohmann::json::parse(list))
      rows.emplace(Rank{row.at("section"), row.at("fewer_spectators"), row.at("code")}, row.at("row"));
  }
  const std::lock_guard lock(mutex_);
  peers_rows_ = top_of(rows);
}

std::string LiveLobby::document() const {
  std::unique_lock lock(mutex_);
  Rows rows = top_of(rows_);
  for (const auto& row : peers_rows_) {
    if (!ranks_.contains(row.first.code)) rows.insert(row);
  }
  lock.unlock();

  const Rows top = top_of(rows);
  return json_object([&](JsonWriter& json) {
    for (const Section section : {Section::Open, Section::Playing}) {
      json.key(section == Section::Open ? "open" : "playing").array(top, [&](const Rows::value_type& row) {
        if (row.first.section == section) json.raw(row.second);
      });
    }
  });
}

}  // namespace mancala::server
