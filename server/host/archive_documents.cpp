// What the archive answers over HTTP.

#include <utility>

#include "host/archive.hpp"
#include "host/secrets.hpp"
#include "protocol/documents.hpp"

namespace mancala::server {
namespace {

constexpr std::size_t lobby_page_size = 50;
constexpr std::size_t most_of_my_games = 100;
constexpr std::chrono::minutes transfer_code_lifetime{10};

}  // namespace

void Archive::latest_record(std::string code, const Reply<std::string>& reply) {
  compose([this, code = std::move(code)] { return replay_record(code); }, reply);
}

void Archive::record(std::string id, const Reply<std::string>& reply) {
  auto query = [this, id = std::move(id)]() -> Expected<std::string> {
    auto game = reading()->game(id);
    if (!game) return Error{"no_such_record", "There is no game with that id."};
    if (game->finished_record) return *game->finished_record;

    auto latest = replay_record(game->room);
    // The game may have ended between the two reads, and the room begun another.
    game = reading()->game(id);
    if (game && game->finished_record) return *game->finished_record;
    return latest;
  };
  compose(std::move(query), reply);
}

void Archive::lobby(std::optional<std::int64_t> after, const Reply<std::string>& reply) {
  auto query = [this, after] {
    const LobbyPage page = reading()->lobby(after, lobby_page_size);
    return lobby_document(page.listings, page.next);
  };
  compose(query, reply);
}

void Archive::my_games(PersonId person, const Reply<std::string>& reply) {
  auto query = [this, person = std::move(person)] {
    std::vector<std::pair<std::string, Room>> rooms;
    const std::vector<std::string> codes = reading()->rooms_of(person, most_of_my_games);
    for (const std::string& code : codes) {
      if (auto room = replay_room(code)) rooms.emplace_back(code, *std::move(room));
    }
    return my_games_document(person, rooms);
  };
  compose(std::move(query), reply);
}

void Archive::issue_transfer_code(const std::string& token, const Reply<std::string>& reply) {
  auto change = [this, token] {
    const std::string code = new_transfer_code();
    const Millis now = current_time().time_since_epoch();
    store_.put_transfer(
        {fingerprint(code), seal_or_unseal(token, code), (now + transfer_code_lifetime).count()},
        now.count());
    return transfer_code_document(code, transfer_code_lifetime);
  };
  write(std::move(change), reply);
}

void Archive::redeem_transfer_code(std::string code, const Reply<std::string>& reply) {
  auto change = [this, code = std::move(code)]() -> Expected<std::string> {
    const auto sealed = store_.take_transfer(fingerprint(code), current_time().time_since_epoch().count());
    if (!sealed) return no_such_code();
    return token_document(seal_or_unseal(*sealed, code));
  };
  write(std::move(change), reply);
}

Expected<std::string> Archive::replay_record(const std::string& code) {
  const auto room = replay_room(code);
  if (!room) return room.error();
  return record_document(*room);
}

}  // namespace mancala::server
